package hunch.ui.keys;

import hunch.text.Translator;
import java.util.Optional;
import java.util.function.IntConsumer;

/** A key that works now, with what it does and what that is called. */
public final class Binding {
    private static final int BOUNCE_MILLIS = 140;
    private static final int DOUBLE_PRESS_MILLIS = 450;

    private final Shortcut shortcut;
    private final String label;
    private final IntConsumer action;
    private Optional<String> cap = Optional.empty();
    private boolean inBar = true;
    private int doubledMillis;

    Binding(Shortcut shortcut, String label, IntConsumer action) {
        this.shortcut = shortcut;
        this.label = label;
        this.action = action;
        this.doubledMillis = shortcut.submits() ? BOUNCE_MILLIS : 0;
    }

    /** Leaves it out of the key bar; the help still lists it. */
    public Binding helpOnly() {
        inBar = false;
        return this;
    }

    /** Makes it act once when its key is held or doubled, as Enter always does. */
    public Binding once() {
        doubledMillis = BOUNCE_MILLIS;
        return this;
    }

    /** As {@link #once}, and even a slow double press counts as one: for a key that leaves a result. */
    public Binding deliberate() {
        doubledMillis = DOUBLE_PRESS_MILLIS;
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

    int doubledMillis() {
        return doubledMillis;
    }

    /** Does what it is for, with the number that its shortcut yields. */
    public void act(int value) {
        action.accept(value);
    }
}
