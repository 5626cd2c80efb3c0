package hunch.games.dice.view;

import com.googlecode.lanterna.TerminalSize;
import hunch.games.dice.Throw;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.BarChart;
import hunch.ui.widgets.Pen;

/** Paints past throws as rows of a list: a number, the faces, a bar if there is room, and the points. */
final class ThrowRows {
    private static final int POINTS_WIDTH = 3;
    private static final int SHORTEST_BAR = 6;

    private ThrowRows() {}

    /** Returns the rows to give each throw, 1 or 2, when {@code count} throws share {@code height} rows. */
    static int pitch(int height, int count) {
        return height >= 2 * count - 1 ? 2 : 1;
    }

    static void paint(Pen row, Line number, Throw dice) {
        int next = row.text(0, 0, number.plus(" ", Ink.TEXT).plus(Faces.scoring(dice, row.palette())));
        int cells = row.width() - next - POINTS_WIDTH - 1;
        if (cells >= SHORTEST_BAR) {
            double share = (double) dice.points() / (Throw.SIDES * dice.faces().size());
            row.text(next + 1, 0, BarChart.gauge(share, cells, Ink.INFO));
        }
        row.right(0, Integer.toString(dice.points()), Ink.STRONG);
    }

    /** Returns the height of the panels under the table. */
    static int panelRows(TerminalSize room) {
        return room.getRows() >= 36 ? 13 : 8 + (room.getRows() - 22) / 7;
    }
}
