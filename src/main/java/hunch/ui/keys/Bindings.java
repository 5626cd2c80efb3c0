package hunch.ui.keys;

import com.googlecode.lanterna.gui2.Interactable;
import com.googlecode.lanterna.input.KeyStroke;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;

/** The key bindings of a window at this moment, the most important first. A stroke goes to the first that matches. */
public final class Bindings {
    private final List<Binding> all = new ArrayList<>();

    /** Binds {@code shortcut} to {@code action}. {@code label} is a message key, or empty for an unlisted binding. */
    public Binding on(Shortcut shortcut, String label, Runnable action) {
        return onValue(shortcut, label, unused -> action.run());
    }

    /** Binds a shortcut like {@link #on}, and passes its direction, digit or character to {@code action}. */
    public Binding onValue(Shortcut shortcut, String label, IntConsumer action) {
        Binding binding = new Binding(shortcut, label, action);
        all.add(binding);
        return binding;
    }

    /** Binds a shortcut whose key strokes a Lanterna {@code component} handles by itself. */
    public Binding handTo(Shortcut shortcut, String label, Interactable component) {
        return on(shortcut, label, () -> {}).handedTo(component);
    }

    /** Returns the bindings that have a label, except any whose key an earlier binding has taken. */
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

    /** Returns whether letters are typed as text here, and so cannot be shortcuts. */
    public boolean takesLetters() {
        return all.stream().anyMatch(binding -> binding.shortcut().equals(Shortcut.CHARACTER));
    }

    /** Returns whether {@code stroke} is an Enter or a Space that must act only once when held or doubled. */
    public boolean actsOnce(KeyStroke stroke) {
        return Shortcut.CONFIRM.read(stroke).isPresent()
                && find(stroke).filter(Binding::actsOnce).isPresent();
    }

    /** Runs the first binding that matches {@code stroke}, and returns whether there was one. */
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
