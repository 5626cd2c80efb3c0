package hunch.ui.widgets;

import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import java.util.List;

/** Wrapped text that gets a scroll bar when it does not fit. Keep it in a field, since it holds the scroll position. */
public final class ScrollingText extends Widget {
    private List<Line> paragraphs = List.of();
    private Runnable onClick = () -> {};

    private int anchor;

    /** The first visible row, counted from the start of the paragraph at index {@code anchor}. */
    private int firstRow;

    public ScrollingText show(List<Line> text) {
        paragraphs = List.copyOf(text);
        return this;
    }

    public void toTop() {
        toParagraph(0);
    }

    /** Brings a paragraph to the top, or as near to it as the text after it allows. */
    public void toParagraph(int index) {
        anchor = index;
        firstRow = 0;
    }

    /** Sets the action to run on a click on the text. */
    public void onClick(Runnable action) {
        onClick = action;
    }

    public void scroll(int rows) {
        int hidden = hiddenRows();
        int first = Math.min(hidden, firstInSight(getSize().getColumns()));
        anchor = 0;
        firstRow = Math.max(0, Math.min(hidden, first + rows));
    }

    private int firstInSight(int width) {
        return firstRow
                + TextBlock.wrap(paragraphs.subList(0, Math.min(anchor, paragraphs.size())), width - 1)
                        .size();
    }

    /** Scrolls by {@code step} pages, upwards if negative. A page is the visible height less one row. */
    public void page(int step) {
        scroll(step * Math.max(1, getSize().getRows() - 1));
    }

    /** Returns whether some of the text is out of sight at the widget's current size. */
    public boolean overflows() {
        return getSize().getRows() > 0 && hiddenRows() > 0;
    }

    private int hiddenRows() {
        return Math.max(
                0,
                lines(getSize().getColumns(), getSize().getRows()).size()
                        - getSize().getRows());
    }

    private List<Line> lines(int width, int height) {
        List<Line> whole = TextBlock.wrap(paragraphs, width);
        return whole.size() > height ? TextBlock.wrap(paragraphs, width - 1) : whole;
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
        int first = Math.min(firstInSight(pen.width()), hidden);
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
