package hunch.ui.screens.review;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Panel;
import hunch.ui.HunchWindow;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.TextBlock;
import hunch.ui.widgets.TextField;
import hunch.ui.widgets.Widget;
import java.util.Map;

/** Two rows in which another move is typed or clicked together, in the place of one that was played. */
final class TrialStrip {
    static final int ROWS = 2;
    private static final int LONGEST = 10;

    private final HunchWindow window;
    private final TextField field = new TextField(LONGEST);
    private final Runnable onChange;
    private boolean finished;

    TrialStrip(HunchWindow window, Runnable onChange) {
        this.window = window;
        this.onChange = onChange;
    }

    String text() {
        return field.text();
    }

    TextField field() {
        return field;
    }

    void set(String text) {
        finished = false;
        field.setText(text);
        onChange.run();
    }

    /** Leaves the move in sight, and lets the next digit begin another. */
    void finish() {
        finished = true;
    }

    private void type(String digit) {
        set((finished ? "" : text()) + digit);
    }

    void bind(Bindings keys) {
        keys.onValue(Shortcut.DIGIT, "key.try", digit -> type(Integer.toString(digit)));
        keys.on(Shortcut.DELETE, "key.erase", () -> set(text().substring(0, Math.max(0, text().length() - 1))));
    }

    /** @param status what came of the move so far, or how to type one */
    Component arrange(Map<Character, Line> digits, Line status) {
        Line label = Line.of(" " + window.say("review.try") + " ", Ink.ACCENT);
        Panel entry = row(
                wide(label.width(), new TextBlock(label)),
                wide(LONGEST + 3, field),
                grow(Widget.of(pen -> paintDigits(pen, digits))));
        return tall(
                ROWS,
                column(tall(1, entry), tall(1, Widget.of(pen -> pen.text(1, 0, status.shortened(pen.width() - 1))))));
    }

    private void paintDigits(Pen pen, Map<Character, Line> digits) {
        int column = 2;
        for (Map.Entry<Character, Line> digit : digits.entrySet()) {
            pen.area(column, 0, digit.getValue().width(), 1)
                    .onClick(() -> type(digit.getKey().toString()));
            column = pen.text(column, 0, digit.getValue()) + 1;
        }
    }
}
