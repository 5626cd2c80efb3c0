package hunch.tui.window;

import hunch.terminal.Input;
import hunch.text.Translator;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntConsumer;

/** The keys that work on a page at this moment. The first that fits a key gets it. */
public final class Bindings {
    private final List<Binding> all = new ArrayList<>();

    private final Translator words;

    Bindings(Translator words) {
        this.words = words;
    }

    public void on(Shortcut shortcut, String label, Runnable action) {
        onValue(shortcut, label, unused -> action.run());
    }

    /** For a key that yields a direction, a digit or a character. */
    public void onValue(Shortcut shortcut, String label, IntConsumer action) {
        all.add(new Binding(shortcut, shortcut.cap(words), label, action));
    }

    /** For the digits, where only some of them make sense. */
    public void onDigits(String range, String label, IntConsumer action) {
        all.add(new Binding(Shortcut.DIGIT, range, label, action));
    }

    /** Those that the footer and the help show. */
    public List<Binding> labelled() {
        List<Binding> labelled = new ArrayList<>(all);
        labelled.removeIf(binding -> binding.label().isEmpty());
        return labelled;
    }

    /** Returns whether a binding wanted the key. A paste types, and never acts as a shortcut. */
    boolean dispatch(Input input, boolean pasted) {
        for (Binding binding : all) {
            OptionalInt value = binding.shortcut().read(input);
            if (value.isPresent() && (!pasted || binding.shortcut().types())) {
                binding.action().accept(value.getAsInt());
                return true;
            }
        }
        return false;
    }
}
