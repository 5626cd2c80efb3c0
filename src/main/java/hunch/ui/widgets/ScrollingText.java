package hunch.ui.widgets;

import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import java.util.List;

/** Wrapped text of any length, with a bar at its right while there is more. Keep it in a field: it knows its place. */
public final class ScrollingText extends Widget {
    private List<Line> paragraphs = List.of();
    private Runnable onClick = () -> {};
    private int firstRow;

    public ScrollingText show(List<Line> text) {
        paragraphs = List.copyOf(text);
        return this;
    }

    public void toTop() {
        firstRow = 0;
    }

    public void toEnd() {
        firstRow = Integer.MAX_VALUE;
    }

    /** Says what a click on the text does. */
    public void onClick(Runnable action) {
        onClick = action;
    }

    public void scroll(int rows) {
        int hidden = hiddenRows();
        firstRow = Math.max(0, Math.min(hidden, Math.min(hidden, firstRow) + rows));
    }

    /** Scrolls by what is in sight, less a row: -1 is up. */
    public void page(int step) {
        scroll(step * Math.max(1, getSize().getRows() - 1));
    }

    private int hiddenRows() {
        return Math.max(
                0,
                lines(getSize().getColumns(), getSize().getRows()).size()
                        - getSize().getRows());
    }

    private List<Line> lines(int width, int height) {
        List<Line> whole = TextBlock.wrap(paragraphs, width);
        return whole.size() <= height ? whole : TextBlock.wrap(paragraphs, width - 1);
    }

    @Override
    protected boolean scrolled(int step) {
        scroll(step);
        return true;
    }

    @Override
    public void paint(Pen pen) {
        List<Line> lines = lines(pen.width(), pen.height());
        int hidden = Math.max(0, lines.size() - pen.height());
        int first = Math.min(firstRow, hidden);
        pen.onClick(onClick);
        for (int row = 0; row < Math.min(pen.height(), lines.size()); row++) {
            pen.text(0, row, lines.get(first + row));
        }
        if (hidden > 0) {
            int edge = pen.width() - 1;
            for (int row = 0; row < pen.height(); row++) {
                pen.text(edge, row, "│", Ink.FAINT);
            }
            pen.text(edge, 0, "▲", first > 0 ? Ink.ACCENT : Ink.FAINT);
            pen.text(edge, pen.height() - 1, "▼", first < hidden ? Ink.ACCENT : Ink.FAINT);
            pen.area(edge, 0, 1, pen.height()).onClick(() -> page(1));
            pen.area(edge, 0, 1, pen.height() / 2).onClick(() -> page(-1));
        }
    }
}
