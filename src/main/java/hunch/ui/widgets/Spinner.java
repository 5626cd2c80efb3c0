package hunch.ui.widgets;

import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import java.util.function.IntConsumer;

/** Draws a value between two arrows, at the right end of a row. */
public final class Spinner {
    private Spinner() {}

    /**
     * Paints {@code value}, with arrows if {@code chosen}. A click on the left arrow calls {@code turn} with -1, and a
     * click on the value or the right arrow calls it with 1.
     */
    public static void paint(Pen row, String value, boolean chosen, IntConsumer turn) {
        Line line = Line.of(chosen ? "◂ " : "  ", Ink.ACCENT)
                .plus(value, chosen ? Ink.STRONG : Ink.DIM)
                .plus(chosen ? " ▸ " : "   ", Ink.ACCENT);
        row.right(0, line);
        Pen spinner = row.from(Math.max(0, row.width() - line.width()), 0);
        spinner.onClick(() -> turn.accept(1));
        spinner.area(0, 0, 2, 1).onClick(() -> turn.accept(-1));
    }
}
