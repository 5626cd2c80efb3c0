package hunch.ui.screens;

import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Label;
import com.googlecode.lanterna.gui2.TextBox;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import hunch.base.Message;
import hunch.base.Result;
import hunch.ui.HunchWindow;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.style.Glyphs;
import hunch.ui.widgets.Layouts;
import java.util.function.Function;

/** An editor for anything that is typed as one line, in Lanterna's text box. */
public class TextEditor extends Editor {
    /** The greatest width of the box, in columns. Longer text scrolls. */
    private static final int WIDEST = 60;

    private final TextBox box;
    private final int longest;
    private boolean digitsOnly;

    public TextEditor(HunchWindow window, int longest, Function<String, Result<String>> reading) {
        super(window, reading);
        this.longest = longest;
        this.box = new TextBox(new TerminalSize(Math.min(longest, WIDEST) + 1, 1)).setHorizontalFocusSwitching(false);
    }

    /** Makes the editor accept only digits, which leaves the letters free as shortcuts. */
    public final TextEditor digits() {
        digitsOnly = true;
        return this;
    }

    /** Shows a dot for each character. */
    public final TextEditor covered() {
        box.setMask('●');
        return this;
    }

    public final String text() {
        return box.getText();
    }

    @Override
    public void bind(Bindings keys) {
        if (digitsOnly) {
            keys.onValue(Shortcut.DIGIT, "key.type", digit -> type(Character.forDigit(digit, 10)))
                    .helpOnly();
        } else {
            keys.onValue(Shortcut.CHARACTER, "", letter -> type((char) letter));
            keys.handTo(Shortcut.HORIZONTAL, "", box);
        }
        keys.handTo(Shortcut.ERASE_AT_CURSOR, "", box);
        keys.on(
                        Shortcut.DELETE,
                        "key.erase",
                        () -> box.handleInput(new KeyStroke(
                                box.getCaretPosition().getColumn() < text().length()
                                        ? KeyType.Delete
                                        : KeyType.Backspace)))
                .helpOnly();
    }

    protected final void type(char letter) {
        if (text().length() < longest) {
            box.handleInput(new KeyStroke(Glyphs.narrow(letter), false, false));
        } else {
            window.tell(Message.of("refuse.full", longest));
        }
    }

    @Override
    public Result<String> move() {
        return read(text());
    }

    @Override
    public final void set(String text) {
        StringBuilder shown = new StringBuilder();
        text.chars().limit(longest).forEach(letter -> shown.append(Glyphs.narrow((char) letter)));
        box.setText(shown.toString()).setCaretPosition(shown.length());
    }

    @Override
    public final void clear() {
        set("");
    }

    @Override
    public Component component() {
        return box;
    }

    /** Returns a row with {@code label} followed by the text box. */
    public final Component labelled(String label) {
        return tall(1, row(new Label(label + " "), box, grow(Layouts.gap())));
    }

    @Override
    public final TextBox focus() {
        return box;
    }
}
