package hunch.ui.widgets;

import com.googlecode.lanterna.TerminalSize;
import hunch.text.Letters;
import hunch.ui.keys.Binding;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.style.Ink;

/** One line of typed text. Lanterna's text box would take its keys past the table, and needs the terminal's cursor. */
public final class TextField extends Widget {
    private final int longest;
    private String text = "";

    private Runnable onClick = () -> {};

    public TextField(int longest) {
        this.longest = longest;
    }

    public TextField onClick(Runnable action) {
        onClick = action;
        return this;
    }

    public String text() {
        return text;
    }

    /** Takes as much as there is room for, and no control characters. */
    public void setText(String newText) {
        String clean = Letters.harmless(newText);
        text = clean.substring(0, Math.min(longest, clean.length()));
    }

    /** Takes every printable character, so that no letter bound after this is a shortcut. */
    public void bind(Bindings keys) {
        keys.onValue(Shortcut.CHARACTER, "", letter -> setText(text + (char) letter));
        bindErasing(keys);
    }

    /** Takes digits only, and leaves the letters as shortcuts. */
    public Binding bindDigits(Bindings keys, String label) {
        Binding digits = keys.onValue(Shortcut.DIGIT, label, digit -> setText(text + digit));
        bindErasing(keys);
        return digits;
    }

    private void bindErasing(Bindings keys) {
        keys.on(Shortcut.DELETE, "key.erase", () -> setText(text.substring(0, Math.max(0, text.length() - 1))))
                .helpOnly();
    }

    @Override
    protected TerminalSize naturalSize() {
        return new TerminalSize(longest + 3, 1);
    }

    @Override
    public void paint(Pen pen) {
        Pen box = pen.rows(0, 1).fill(Ink.SELECTED);
        box.onClick(onClick);

        int hidden = Math.max(0, text.length() - Math.max(0, box.width() - 2));
        int next = box.text(1, 0, text.substring(hidden), Ink.STRONG);
        box.text(next, 0, isFocused() ? "_" : "", Ink.ACCENT);
    }
}
