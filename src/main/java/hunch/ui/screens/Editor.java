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
    private Runnable onSubmit = () -> {};

    /** The reading turns typed text into a move, as plain mode does. */
    protected Editor(HunchWindow window, Function<String, Result<String>> reading) {
        this.window = window;
        this.reading = reading;
    }

    /** Lists the keys that change what is entered. Enter is left to the screen. */
    public abstract void bind(Bindings keys);

    /** What is entered, or why it is no move yet. */
    public abstract Result<String> move();

    /** Enters a whole move, which then waits for Enter. */
    public abstract void set(String move);

    /** Makes ready for the next move. */
    public abstract void clear();

    /** Shows what is entered, in its position where there is one. */
    public abstract Component component();

    /** The part of the component in which the next key acts. */
    public abstract Interactable focus();

    /** What to say of a character that no key wanted: what to type instead. */
    public Message stray(String typed) {
        return Message.of("refuse.key", typed);
    }

    public void paste(String text) {
        read(text).orTell(window::tell).ifPresent(this::set);
    }

    /** Says what happens when the mouse submits the move. */
    public final void onSubmit(Runnable action) {
        onSubmit = action;
    }

    protected final Result<String> read(String typed) {
        return reading.apply(typed);
    }

    protected final void submit() {
        onSubmit.run();
    }
}
