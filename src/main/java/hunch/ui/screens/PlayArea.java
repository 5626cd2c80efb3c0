package hunch.ui.screens;

import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.base.Result;
import hunch.coach.Hints;
import hunch.core.State;
import hunch.ui.HunchWindow;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Layouts;
import java.util.Optional;

/**
 * A game's own part of a round's screen: its board, and the editor that yields a move. The screen plays that move. A
 * game may refine the area.
 */
public class PlayArea<S extends State<S>> {
    /** The width that the result of a round needs. */
    public static final int RESULT_WIDTH = 38;

    /** A question that the screen asks before it plays a move. */
    public record Confirmation(Message title, Message question, Message stay, Message goOn) {}

    /** The key that plays a move, and the message key of its label. */
    public record SubmitKey(Shortcut shortcut, String label) {}

    protected final ShownRound<S> shown;
    protected final HunchWindow window;
    private final Editor editor;

    public PlayArea(ShownRound<S> shown, Editor editor) {
        this.shown = shown;
        this.window = editor.window;
        this.editor = editor;
    }

    public final Editor editor() {
        return editor;
    }

    /** Returns the width of the side column that holds the hints or the result. It grows with {@code room}. */
    public static int sideWidth(TerminalSize room) {
        return Math.min(56, RESULT_WIDTH + (room.getColumns() - 80) * 3 / 10);
    }

    /** Builds the screen's body around {@code aside}: the hints or, at the end, the result. */
    public Component arrange(TerminalSize room, Optional<Component> aside) {
        Frame board = new Frame(window.say(shown.state().progress()), editor.component()).corner(shown.clock());
        return row(grow(board), wide(sideWidth(room), aside.orElseGet(Layouts::gap)));
    }

    /** Lists the keys that edit a move. They stand before the submit key in the key bar. */
    public void bind(Bindings keys) {
        editor.bind(keys);
    }

    public SubmitKey submitKey() {
        return new SubmitKey(Shortcut.ENTER, "key.guess");
    }

    /** Lists the keys that stand after the submit key. */
    public void bindMore(Bindings keys) {}

    /** Returns the move that is entered, or why there is none. */
    public Result<String> move() {
        return editor.move();
    }

    /** Returns the question to ask first, for a move that looks like a slip of the hand. */
    public Optional<Confirmation> confirmation(String move) {
        return Optional.empty();
    }

    /** Gets ready for the next move, once the screen has played this one. */
    public void played() {
        editor.clear();
    }

    /** Returns whether a move after the round's end starts the next round, as a single throw of dice does. */
    public boolean playsOnAtOnce() {
        return false;
    }

    /** Returns the source of hints. A board with notes may return one that takes the notes into account. */
    public Hints<S> hints() {
        return shown.game().hints();
    }

    /** Returns what the player has entered or pencilled in but not played, to be saved as the round's notes. */
    public String notes() {
        return "";
    }

    /** Adds the game's keys for a finished round, which take priority over the screen's own. */
    public void bindEnding(Bindings keys) {}

    /** Returns whether the last move is still being animated, in which case the result stays hidden. */
    public boolean revealing() {
        return false;
    }

    /** Returns a line for the result that offers another way to play. */
    public Optional<Message> offer() {
        return Optional.empty();
    }
}
