package hunch.ui.screens.menu;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.core.Round;
import hunch.text.Numerals;
import hunch.text.round.RoundWording;
import hunch.ui.screens.GameView;
import hunch.ui.screens.Preview;
import hunch.ui.screens.Routes;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import java.util.List;
import java.util.Optional;

/** The menu's row that continues a saved round. It needs at least one save. */
final class ContinueEntry implements MenuEntry {
    private final Routes routes;
    private final List<Round> saves;
    private int chosen;

    ContinueEntry(Routes routes, List<Round> saves) {
        this.routes = routes;
        this.saves = saves;
    }

    @Override
    public Message name() {
        return Message.of("menu.continue");
    }

    @Override
    public Optional<Message> value() {
        return Optional.of(view().game().name());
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
    public Component preview(TerminalSize room) {
        Appearance appearance = routes.navigator().appearance();
        Round round = saves.get(chosen);
        Line text = appearance.line(RoundWording.saved(view().game(), round), Ink.STRONG);
        return Preview.of(appearance.words().say(name()), routes.picture(round), List.of(text), room.getColumns())
                .corner(saves.size() > 1 ? appearance.words().say("of", chosen + 1, saves.size()) : "")
                .caption(appearance.line(Message.of("title", round.date(), Numerals.clock(round.millis())), Ink.DIM));
    }

    @Override
    public void open() {
        routes.play(saves.get(chosen));
    }

    private GameView<?> view() {
        return routes.view(saves.get(chosen).variant());
    }
}
