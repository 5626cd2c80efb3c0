package hunch.ui.screens.round;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;

import com.googlecode.lanterna.gui2.Button;
import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.core.Replay;
import hunch.play.round.RoundEnding;
import hunch.review.Review;
import hunch.text.review.ReviewWording;
import hunch.ui.Animation;
import hunch.ui.HunchWindow;
import hunch.ui.style.Glyphs;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Controls;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.LargeNumber;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** The panel that shows how a round ended, with a button to continue. In a small space it drops gaps and bars. */
public final class ResultPanel {
    private static final int SPARKS = 14;
    private static final int WIDEST = 48;
    private static final List<Ink> SPARK_INKS = List.of(Ink.ACCENT, Ink.INFO, Ink.GOOD, Ink.BAD, Ink.WARN);

    private final HunchWindow window;
    private final RoundEnding ending;
    private final Replay<?> replay;
    private final List<Line> details = new ArrayList<>();
    private final Button next;
    private Optional<Review> review = Optional.empty();

    /**
     * Creates the panel. Its button shows {@code nextLabel} and runs {@code goOn}, which should match what Enter does.
     */
    public ResultPanel(HunchWindow window, RoundEnding ending, Message nextLabel, Runnable goOn) {
        this.window = window;
        this.ending = ending;
        this.replay = ending.round().replay().orElseThrow();
        this.next = Controls.button(window.say(nextLabel), true, goOn);
    }

    /** Adds a sentence at the foot. */
    public ResultPanel add(Message detail, Ink ink) {
        details.add(window.line(detail, ink));
        return this;
    }

    /** Adds the picture of par, choices and luck. */
    void explain(Review known) {
        review = Optional.of(known);
    }

    Button button() {
        return next;
    }

    Frame framed(Animation finale, boolean largeScore) {
        String title = ending.newBest() ? "★ " + window.say("end.title.best") + " ★" : window.say("end.title");
        return new Frame(
                        title,
                        column(grow(Widget.of(pen -> paint(pen, finale, largeScore))), Controls.centred(List.of(next))))
                .tinted(Ink.ACCENT);
    }

    private void paint(Pen pen, Animation finale, boolean largeScore) {
        int width = Math.min(WIDEST, pen.width());
        List<Line> lines = Stream.of(lines(width, true, true), lines(width, true, false), lines(width, false, true))
                .filter(layout -> layout.size() <= pen.height())
                .findFirst()
                .orElseGet(() -> lines(width, false, false));
        boolean crowned = largeScore
                && ending.round().won()
                && pen.palette().glyphs() != Glyphs.ASCII
                && lines.size() + LargeNumber.ROWS + 2 <= pen.height();
        int crown = crowned ? LargeNumber.ROWS + 1 : 0;
        int top = Math.max(0, (pen.height() - lines.size() - crown) / 2);
        if (crowned) {
            LargeNumber.paint(
                    pen.rows(top, LargeNumber.ROWS), replay.state().score(), ending.newBest() ? Ink.ACCENT : Ink.GOOD);
        }
        for (int row = 0; row < lines.size(); row++) {
            pen.centred(top + crown + row, lines.get(row));
        }
        if (ending.newBest() && finale.running()) {
            paintSparks(
                    pen,
                    finale.progress(),
                    row -> row < top || row >= top + crown + lines.size()
                            ? 0
                            : row < top + crown
                                    ? width / 2
                                    : lines.get(row - top - crown).width());
        }
    }

    private List<Line> lines(int width, boolean withBars, boolean withGaps) {
        List<Line> gap = withGaps ? List.of(Line.EMPTY) : List.of();
        List<Line> lines = new ArrayList<>(
                window.line(replay.state().result(), ending.round().won() ? Ink.GOOD : Ink.WARN)
                        .wrapEvenly(width));
        review.ifPresent(known -> {
            lines.addAll(gap);
            lines.addAll(SumPicture.lines(window.appearance(), known, replay, width, withBars));
            ReviewWording.verdict(known)
                    .ifPresent(verdict ->
                            lines.addAll(window.line(verdict, Ink.ACCENT).wrapEvenly(width)));
        });
        lines.addAll(gap);
        details.forEach(detail -> lines.addAll(detail.wrapEvenly(width)));
        return lines;
    }

    /** Paints falling confetti, the same every time, clear of the centred text in each row. */
    private static void paintSparks(Pen pen, double progress, IntUnaryOperator textWidth) {
        SeededRandom random = new SeededRandom(SPARKS);
        for (int spark = 0; spark < SPARKS * pen.width() / 10; spark++) {
            int column = random.below(pen.width());
            int row = (int) (pen.height() * 2 * progress) - random.below(pen.height());
            if (row >= 0
                    && row < pen.height()
                    && (textWidth.applyAsInt(row) == 0
                            || Math.abs(2 * column - pen.width()) > textWidth.applyAsInt(row) + 4)) {
                pen.text(column, row, spark % 3 == 0 ? "★" : "•", SPARK_INKS.get(spark % SPARK_INKS.size()));
            }
        }
    }
}
