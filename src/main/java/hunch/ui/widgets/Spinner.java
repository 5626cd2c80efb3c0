package hunch.ui.widgets;

import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import java.util.function.IntConsumer;

/** A value between two arrows, at the right end of a row. */
public final class Spinner {
    private Spinner() {}

    /** The arrows show on the chosen row only. A click on the left one turns by -1, and on the rest by 1. */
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
