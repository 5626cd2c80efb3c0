package hunch.tui.screen;

import hunch.core.Message;
import hunch.core.Round;
import hunch.text.Numerals;
import hunch.text.RoundWording;
import hunch.text.Translator;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import java.util.List;
import java.util.Optional;

/** The menu's row for the saved rounds, of which there is at least one. */
final class ContinueItem implements MenuItem {
    private final Lobby lobby;
    private final List<Round> saves;
    private int chosen;

    ContinueItem(Lobby lobby, List<Round> saves) {
        this.lobby = lobby;
        this.saves = saves;
    }

    @Override
    public Message name() {
        return Message.of("menu.continue");
    }

    @Override
    public Optional<Message> value() {
        return Optional.of(view().kit().name());
    }

    @Override
    public Optional<String> turnLabel() {
        return saves.size() > 1 ? Optional.of("key.saved") : Optional.empty();
    }

    @Override
    public void turn(int step) {
        chosen = Math.floorMod(chosen + step, saves.size());
    }

    @Override
    public void preview(Canvas canvas) {
        Translator words = lobby.desk().words();
        Round round = saves.get(chosen);
        int next = canvas.paragraph(1, words.say(RoundWording.saved(view().kit(), round)), Ink.STRONG);
        canvas.paragraph(
                next + 1, words.say("menu.continue.about", round.date(), Numerals.clock(round.millis())), Ink.TEXT);
        if (saves.size() > 1) {
            canvas.text(0, canvas.height() - 1, words.say("menu.continue.count", chosen + 1, saves.size()), Ink.DIM);
        }
    }

    @Override
    public void open() {
        lobby.play(saves.get(chosen));
    }

    private GameView<?> view() {
        return lobby.view(saves.get(chosen).game());
    }
}
