package hunch.ui.widgets;

import com.googlecode.lanterna.TerminalSize;
import hunch.text.Numerals;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import java.util.List;

/** A chart of horizontal bars, each between its label and its figure. It has no axis. */
public final class BarChart extends Widget {
    /** One bar, with {@code label} before it and {@code figure} after it. */
    public record Bar(Line label, double amount, Ink ink, Line figure) {}

    private final List<Bar> bars;

    public BarChart(List<Bar> bars) {
        this.bars = List.copyOf(bars);
    }

    /**
     * Returns a bar in which {@code most} fills {@code cells} columns, exact to half a cell. Any positive amount shows.
     */
    public static Line bar(double amount, double most, int cells, Ink ink) {
        int halves = Numerals.barLength(amount, most, 2 * Math.max(1, cells));
        return Line.of("━".repeat(halves / 2) + "╸".repeat(halves % 2), ink);
    }

    /** Returns a progress bar of {@code cells} columns, filled to {@code share}, from 0 to 1. */
    public static Line gauge(double share, int cells, Ink ink) {
        int done = Numerals.barLength(share, 1, cells);
        return Line.of("━".repeat(done), ink).plus("─".repeat(Math.max(0, cells - done)), Ink.FAINT);
    }

    @Override
    protected TerminalSize naturalSize() {
        return new TerminalSize(1, bars.size());
    }

    @Override
    public void paint(Pen pen) {
        int labels = bars.stream().mapToInt(bar -> bar.label().width()).max().orElse(0);
        int figures = bars.stream().mapToInt(bar -> bar.figure().width()).max().orElse(0);
        double most = bars.stream().mapToDouble(Bar::amount).max().orElse(1);
        int pitch = pen.height() >= 2 * bars.size() - 1 ? 2 : 1;
        for (int index = 0; index < bars.size(); index++) {
            Bar bar = bars.get(index);
            Line line = bar.label()
                    .rightAligned(labels)
                    .plus(" ", Ink.TEXT)
                    .plus(bar(bar.amount(), most, pen.width() - labels - figures - 2, bar.ink()))
                    .plus(" ", Ink.TEXT)
                    .plus(bar.figure());
            pen.text(0, index * pitch, line);
        }
    }
}
