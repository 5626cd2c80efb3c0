package hunch.tui.screen;

import hunch.core.Best;
import hunch.core.GameKit;
import hunch.core.Message;
import hunch.core.Round;
import hunch.play.Bests;
import hunch.text.RoundWording;
import hunch.text.Translator;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import java.util.List;
import java.util.Optional;

/** A game's row in the menu. */
final class GameItem implements MenuItem {
    private final Lobby lobby;
    private final GameView<?> view;
    private final GameView.Row row;
    private final Bests scores;
    private final List<Round> saves;
    private String variant;

    GameItem(Lobby lobby, GameView<?> view, GameView.Row row, Bests scores, List<Round> saves) {
        this.lobby = lobby;
        this.view = view;
        this.row = row;
        this.scores = scores;
        this.saves = saves;
        this.variant = row.first();
    }

    @Override
    public Message name() {
        return row.name();
    }

    @Override
    public Optional<Message> value() {
        return Optional.of(isCustom() ? Message.of("variant.custom") : view.label(variant));
    }

    @Override
    public Optional<String> turnLabel() {
        return Optional.of("key.variant");
    }

    @Override
    public void turn(int step) {
        variant = row.variants()
                .get(Math.floorMod(
                        row.variants().indexOf(variant) + step, row.variants().size()));
    }

    @Override
    public void preview(Canvas canvas) {
        Translator words = lobby.desk().words();
        GameKit<?> kit = view.kit();
        if (isCustom()) {
            canvas.paragraph(1, words.say(kit.id() + ".custom.about"), Ink.TEXT);
            return;
        }
        canvas.rows(0, 6).paragraph(0, words.say(kit.narrator().rules(variant)), Ink.TEXT);
        view.sketch(canvas.rows(6, 5), lobby.desk().look(), variant);
        Optional<Best> best = scores.best(kit.id(), variant, false);
        canvas.text(
                0,
                12,
                best.isPresent()
                        ? words.say("end.best", RoundWording.best(kit, best.get()))
                        : words.say("menu.no-best"),
                best.isPresent() ? Ink.GOOD : Ink.DIM);
        if (saved().isPresent()) {
            canvas.text(0, 13, words.say("menu.under-way"), Ink.WARN);
        }
    }

    /** A round that is under way at this variant comes first: leaving it must not be a way to avoid a loss. */
    @Override
    public void open() {
        if (isCustom()) {
            view.chooseVariant(lobby, List.of(GameView.CUSTOM));
        } else {
            lobby.play(saved().orElseGet(() -> lobby.session().fresh(view.kit().id(), variant)));
        }
    }

    private boolean isCustom() {
        return variant.equals(GameView.CUSTOM);
    }

    private Optional<Round> saved() {
        for (Round round : saves) {
            if (round.kind() == Round.Kind.FREE
                    && round.game().equals(view.kit().id())
                    && round.variant().equals(variant)) {
                return Optional.of(round);
            }
        }
        return Optional.empty();
    }
}
