package hunch.ui.screens;

import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.base.Message;
import hunch.base.Result;
import hunch.ui.HunchWindow;
import hunch.ui.keys.Bindings;
import java.util.function.Function;

/**
 * Turns keys and pastes into a move, a secret or an answer. Rounds, lessons, drills, the review and the analysis board
 * all use one. Keep it in a field: it holds what has been entered so far.
 */
public abstract class Editor {
    protected final HunchWindow window;
    private final Function<String, Result<String>> reading;
    private Runnable onMouseSubmit = () -> {};

    /** Creates an editor. {@code reading} parses typed text into a move, as in plain mode. */
    protected Editor(HunchWindow window, Function<String, Result<String>> reading) {
        this.window = window;
        this.reading = reading;
    }

    /** Adds the keys that edit the entry to {@code keys}. The screen binds Enter itself. */
    public abstract void bind(Bindings keys);

    /** Returns the entered move, or the reason why the entry is not yet a move. */
    public abstract Result<String> move();

    /** Replaces the entry with {@code move}, without submitting it. */
    public abstract void set(String move);

    /** Resets the entry for the next move. */
    public abstract void clear();

    /** Returns the component that shows the entry, on the game's board if there is one. */
    public abstract Component component();

    /** Returns the part of {@link #component} that takes the focus. */
    public abstract Interactable focus();

    /** Returns the notice to show when the player types a character that has no binding. */
    public Message refusalOfKey(String typed) {
        return Message.of("refuse.key", typed);
    }

    public void paste(String text) {
        read(text).orTell(window::tell).ifPresent(this::set);
    }

    /** Sets the action to run when the player submits the move with the mouse. */
    public final void onMouseSubmit(Runnable action) {
        onMouseSubmit = action;
    }

    protected final Result<String> read(String typed) {
        return reading.apply(typed);
    }

    protected final void submitByMouse() {
        onMouseSubmit.run();
    }
}
