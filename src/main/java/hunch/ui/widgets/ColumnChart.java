package hunch.ui.widgets;

import hunch.text.Numerals;
import hunch.ui.style.DrawAs;
import hunch.ui.style.Ink;
import java.util.List;

/** A chart of vertical columns above their labels, exact to an eighth of a cell. Columns widen with the space. */
public final class ColumnChart extends Widget {
    private static final int WIDEST = 6;
    /** The fewest columns that a broad chart leaves room for, so that a lone column does not fill the panel. */
    private static final int FEWEST_BROAD_SLOTS = 6;

    private static final int EIGHTHS = 8;

    /** One column. Its {@code label} is written under it, and may be empty. */
    public record Column(String label, double amount, Ink ink) {}

    private final List<Column> columns;
    private double most;
    private int slots;
    private int widest = WIDEST;
    private String topOfScale = "";
    private String footOfScale = "0";

    public ColumnChart(List<Column> columns) {
        this.columns = List.copyOf(columns);
        this.most = columns.stream().mapToDouble(Column::amount).max().orElse(1);
        this.slots = columns.size();
    }

    /**
     * Scales the chart to the amount {@code highest} and to {@code count} columns, so that two charts can be compared.
     */
    public ColumnChart sharing(double highest, int count) {
        most = highest;
        slots = Math.max(count, columns.size());
        return this;
    }

    /** Lets a few columns grow broad, to fill a large panel. */
    public ColumnChart broad() {
        widest = 3 * WIDEST;
        slots = Math.max(slots, FEWEST_BROAD_SLOTS);
        return this;
    }

    /** Sets the label at the bottom of the axis, which is "0" by default. */
    public ColumnChart above(String foot) {
        footOfScale = foot;
        return this;
    }

    /** Adds an axis at the left, with the label {@code top} at its upper end. */
    public ColumnChart scale(String top) {
        topOfScale = top;
        return this;
    }

    @Override
    public void paint(Pen whole) {
        int rows = whole.height()
                - (columns.stream().allMatch(column -> column.label().isEmpty()) ? 0 : 1);
        Pen pen = topOfScale.isEmpty() ? whole : paintAxis(whole, rows);
        int pitch = Math.max(1, Math.min(widest, (pen.width() + 1) / Math.max(1, slots)));
        int thickness = Math.max(1, pitch - 1);
        int shown = columns.size() * pitch - (pitch - thickness) <= pen.width() ? columns.size() : pen.width() - 1;
        int free = 0;
        for (int index = 0; index < shown; index++) {
            Column column = columns.get(index);
            int eighths = Numerals.barLength(column.amount(), most, EIGHTHS * rows);
            for (int row = 0; EIGHTHS * row < eighths; row++) {
                String part = Shapes.lowerPart(eighths - EIGHTHS * row);
                pen.text(index * pitch, rows - 1 - row, part.repeat(thickness), column.ink(), DrawAs.SHAPE);
            }
            int start = index * pitch + Math.max(0, (thickness - column.label().length() + 1) / 2);
            // Where columns are narrower than their labels, only some are named.
            if (!column.label().isEmpty()
                    && start >= free
                    && start + column.label().length() <= pen.width()) {
                free = pen.text(start, rows, column.label(), Ink.DIM) + 1;
            }
        }
        pen.right(rows - 1, shown < columns.size() ? "…" : "", Ink.DIM);
    }

    private Pen paintAxis(Pen pen, int rows) {
        int width = Math.max(topOfScale.length(), footOfScale.length());
        pen.text(width - footOfScale.length(), rows - 1, rows > 1 ? footOfScale : "", Ink.DIM);
        pen.text(width - topOfScale.length(), 0, topOfScale, Ink.DIM);
        for (int row = 0; row < rows; row++) {
            pen.text(width, row, row == 0 || row == rows - 1 ? "┤" : "│", Ink.FAINT);
        }
        return pen.from(width + 1, 0);
    }
}
