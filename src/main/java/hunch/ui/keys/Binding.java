package hunch.ui.keys;

import com.googlecode.lanterna.gui2.Interactable;
import com.googlecode.lanterna.input.KeyStroke;
import hunch.text.Translator;
import java.util.Optional;
import java.util.function.IntConsumer;

/** A shortcut bound to an action, with the label that the key bar and the help show for it. */
public final class Binding {

    private final Shortcut shortcut;
    private final String label;
    private final IntConsumer action;
    private Optional<String> cap = Optional.empty();
    private boolean inBar = true;
    private boolean actsOnce;
    private Optional<Interactable> receiver = Optional.empty();

    Binding(Shortcut shortcut, String label, IntConsumer action) {
        this.shortcut = shortcut;
        this.label = label;
        this.action = action;
    }

    /** Leaves this binding out of the key bar; the help still lists it. */
    public Binding helpOnly() {
        inBar = false;
        return this;
    }

    /** Makes a held or doubled Enter or Space act only once. Use it for keys that submit, throw or leave a result. */
    public Binding once() {
        actsOnce = true;
        return this;
    }

    /** Passes the key stroke to a Lanterna {@code component} before the action runs. */
    Binding handedTo(Interactable component) {
        receiver = Optional.of(component);
        return this;
    }

    /** Gives the key another name on screen, such as "1-6" for the digits. */
    public Binding named(String name) {
        cap = Optional.of(name);
        return this;
    }

    public Shortcut shortcut() {
        return shortcut;
    }

    public String cap(Translator words) {
        return cap.orElseGet(() -> shortcut.cap(words));
    }

    /** Returns the message key of the binding's description, or an empty string if the binding is not listed. */
    public String label() {
        return label;
    }

    public boolean inBar() {
        return inBar;
    }

    boolean actsOnce() {
        return actsOnce;
    }

    void press(KeyStroke key) {
        receiver.ifPresent(component -> component.handleInput(key));
        act(shortcut.read(key).orElseThrow());
    }

    /** Runs the action with {@code value}, the number that the shortcut yields for a key. */
    public void act(int value) {
        action.accept(value);
    }
}
