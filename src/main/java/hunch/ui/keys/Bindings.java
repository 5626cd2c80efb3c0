package hunch.ui.keys;

import com.googlecode.lanterna.gui2.Interactable;
import com.googlecode.lanterna.input.KeyStroke;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;

/** The keys that work in a window at this moment, the most needed first. The first that fits a stroke gets it. */
public final class Bindings {
    private final List<Binding> all = new ArrayList<>();

    /** The label is a key of the language files, or empty for a binding that needs no mention. */
    public Binding on(Shortcut shortcut, String label, Runnable action) {
        return onValue(shortcut, label, unused -> action.run());
    }

    /** For a key that yields a direction, a digit or a character. */
    public Binding onValue(Shortcut shortcut, String label, IntConsumer action) {
        Binding binding = new Binding(shortcut, label, action);
        all.add(binding);
        return binding;
    }

    /** For keys that one of Lanterna's components handles by itself. */
    public Binding handTo(Shortcut shortcut, String label, Interactable component) {
        return on(shortcut, label, () -> {}).handedTo(component);
    }

    /** The bindings that have a label. Where two share a key, only the earlier is listed. */
    public List<Binding> labelled() {
        Set<String> taken = new HashSet<>();
        List<Binding> labelled = new ArrayList<>();
        for (Binding binding : all) {
            if (taken.add(binding.shortcut().name()) && !binding.label().isEmpty()) {
                labelled.add(binding);
            }
        }
        return labelled;
    }

    /** Whether letters are text here. */
    public boolean takesLetters() {
        return all.stream().anyMatch(binding -> binding.shortcut().equals(Shortcut.CHARACTER));
    }

    /** Whether this is an Enter or a Space that must act only once when it is held or doubled. */
    public boolean actsOnce(KeyStroke stroke) {
        return Shortcut.CONFIRM.read(stroke).isPresent()
                && find(stroke).filter(Binding::actsOnce).isPresent();
    }

    /** Returns whether a binding wanted the stroke. */
    public boolean dispatch(KeyStroke stroke) {
        Optional<Binding> found = find(stroke);
        found.ifPresent(binding -> binding.press(stroke));
        return found.isPresent();
    }

    private Optional<Binding> find(KeyStroke stroke) {
        return all.stream()
                .filter(binding -> binding.shortcut().read(stroke).isPresent())
                .findFirst();
    }
}
