package hunch.tui.screen;

import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import java.util.function.IntConsumer;

/** A value at the right of a row, which left and right change. */
final class Spinner {
    private Spinner() {}

    /** The arrows show on the chosen row. A click on the left one steps back, and one on the value steps on. */
    static void draw(Canvas row, String value, boolean chosen, IntConsumer turn) {
        String shown = chosen ? "◂ " + value + " ▸" : "  " + value + "  ";
        Canvas area = row.from(Math.max(0, row.width() - shown.length()), 0);
        area.text(0, 0, shown, chosen ? Ink.SELECTED : Ink.DIM);
        area.onClick(() -> turn.accept(1));
        area.area(0, 0, 2, 1).onClick(() -> turn.accept(-1));
    }
}
