package hunch.ui.screens;

import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.core.Hints;
import hunch.core.State;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Layouts;
import java.util.Optional;

/** A game's own part of a {@link RoundScreen}: its board, and the editor that makes a move. A game may refine it. */
public class PlayArea<S extends State<S>> {
    /** The width that the result of a round needs. */
    public static final int RESULT_WIDTH = 38;

    protected final RoundScreen<S> screen;
    private final Editor editor;

    public PlayArea(RoundScreen<S> screen, Editor editor) {
        this.screen = screen;
        this.editor = editor;
        editor.onSubmit(this::submit);
    }

    final Editor editor() {
        return editor;
    }

    /** The width for a column of hints or of the result, which grows with the room. */
    public static int sideWidth(TerminalSize room) {
        return Math.min(56, RESULT_WIDTH + (room.getColumns() - 80) * 3 / 10);
    }

    /** Builds the screen's body around {@code aside}: the hints or, at the end, the result. */
    public Component arrange(TerminalSize room, Optional<Component> aside) {
        Frame board = new Frame(screen.say(screen.state().progress()), editor.component()).corner(screen.clock());
        return row(grow(board), wide(sideWidth(room), aside.orElseGet(Layouts::gap)));
    }

    /** Lists the keys that make a move, while the round goes on. */
    public void bind(Bindings keys) {
        editor.bind(keys);
        keys.on(Shortcut.ENTER, "key.guess", this::submit).once();
    }

    /** Plays what the editor holds. */
    protected void submit() {
        editor.move().orTell(screen::tell).filter(screen::move).ifPresent(made -> editor.clear());
    }

    /** The source of the hints. A board with notes may give one that reads them. */
    public Hints<S> hints() {
        return screen.view.game().hints();
    }

    /** What the player has entered or pencilled in but not played, to be saved as the round's notes. */
    public String notes() {
        return "";
    }

    /** Lists keys that come before the screen's own once the round is over. */
    public void bindEnding(Bindings keys) {}

    /** Whether the last move is still being shown, so that the result must not give it away yet. */
    public boolean revealing() {
        return false;
    }
}
