package hunch.tui.draw;

/** The chosen row of a list, and which part of the list is in sight. */
public final class Selection {
    /** Draws one row of a list. */
    public interface RowPainter {
        void paint(Canvas row, int index, boolean chosen);
    }

    private int index;
    private int firstInSight;

    public int index() {
        return index;
    }

    public void choose(int newIndex) {
        index = newIndex;
    }

    /** Moves by so many rows. A single step goes round the ends, and a longer one stops there. */
    public void move(int rows, int size) {
        if (size > 0) {
            index = Math.abs(rows) == 1
                    ? Math.floorMod(index + rows, size)
                    : Math.max(0, Math.min(size - 1, index + rows));
        }
    }

    /** Starts a row with the pointer or its blank, and returns the ink for the text that follows from column 2. */
    public static Ink mark(Canvas row, boolean chosen) {
        if (chosen) {
            row.fill(Ink.SELECTED);
            row.text(0, 0, "▸", Ink.SELECTED);
        }
        return chosen ? Ink.SELECTED : Ink.TEXT;
    }

    /** Draws the rows around the chosen one. A click chooses a row, and then does what is given. */
    public void draw(Canvas area, int size, RowPainter painter, Runnable afterClick) {
        firstInSight = Math.min(index, Math.max(firstInSight, index - area.height() + 1));
        for (int row = 0; row < Math.min(area.height(), size - firstInSight); row++) {
            int shown = firstInSight + row;
            area.rows(row, 1).onClick(() -> {
                choose(shown);
                afterClick.run();
            });
            painter.paint(area.rows(row, 1), shown, shown == index);
        }
    }

    /** Writes "3/40" into the panel's edge when the list is longer than the rows in sight. */
    public void showPlace(Canvas panel, int size, int rowsInSight) {
        if (size > rowsInSight) {
            panel.caption("↑↓ " + (index + 1) + "/" + size, Ink.DIM);
        }
    }
}
