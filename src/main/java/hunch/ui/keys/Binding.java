package hunch.ui.keys;

import com.googlecode.lanterna.gui2.Interactable;
import com.googlecode.lanterna.input.KeyStroke;
import hunch.text.Translator;
import java.util.Optional;
import java.util.function.IntConsumer;

/** A key that works now, with what it does and what that is called. */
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

    /** Leaves it out of the key bar; the help still lists it. */
    public Binding helpOnly() {
        inBar = false;
        return this;
    }

    /** Makes a held or doubled Enter or Space act once. It is for keys that submit, throw or leave a result. */
    public Binding once() {
        actsOnce = true;
        return this;
    }

    /** Hands the key itself to one of Lanterna's components, before the action runs. */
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

    /** The key of its description in the language files; empty for a key that needs no mention. */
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

    /** Does what it is for, with the number that its shortcut yields. */
    public void act(int value) {
        action.accept(value);
    }
}
