package hunch.ui.screens;

import hunch.core.Message;
import hunch.core.SeededRandom;
import hunch.play.RoundEnding;
import hunch.ui.Animation;
import hunch.ui.HunchWindow;
import hunch.ui.style.Glyphs;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.LargeNumber;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Widget;
import java.util.ArrayList;
import java.util.List;

/** How a round ended, and the way on from it. It leaves out its ornaments where the room is small. */
public final class ResultPanel {
    private static final int SPARKS = 14;
    private static final List<Ink> SPARK_INKS = List.of(Ink.ACCENT, Ink.INFO, Ink.GOOD, Ink.BAD, Ink.WARN);

    private final HunchWindow window;

    private final RoundEnding ending;
    private final Line headline;
    private final List<Line> details = new ArrayList<>();
    private boolean scored = true;
    private String code = "";
    private String question = "";
    private Runnable next = () -> {};

    public ResultPanel(HunchWindow window, RoundEnding ending, Message headline) {
        this.window = window;
        this.ending = ending;
        this.headline = window.line(headline, ending.round().won() ? Ink.GOOD : Ink.WARN);
    }

    /** Adds a sentence under the headline. */
    public ResultPanel add(Message detail) {
        details.add(window.line(detail, Ink.TEXT));
        return this;
    }

    /** Shows the round's game code. */
    ResultPanel withCode() {
        code = ending.code();
        return this;
    }

    /** Leaves out the large score, where it is not what the round is judged by. */
    ResultPanel scored(boolean counts) {
        scored = counts;
        return this;
    }

    /** Sets the button at the foot, which stands for Enter. */
    public ResultPanel next(Message label, Runnable action) {
        question = window.say(label);
        next = action;
        return this;
    }

    Frame framed(Animation finale) {
        String title = ending.newBest() ? "★ " + window.say("end.title.best") + " ★" : window.say("end.title");
        return new Frame(title, Widget.of(pen -> paint(pen, finale))).tinted(Ink.ACCENT);
    }

    private void paint(Pen pen, Animation finale) {
        List<Line> lines = layOut(pen.width(), true);
        boolean airy = lines.size() + 2 <= pen.height();
        lines = airy ? lines : layOut(pen.width(), false);
        int rest = lines.size() + (airy ? 2 : 1);
        int score = ending.round().outcome().orElseThrow().score();
        boolean counts = scored && ending.round().won() && pen.palette().glyphs() != Glyphs.ASCII;
        int crown = counts && rest + LargeNumber.ROWS + 1 <= pen.height() ? LargeNumber.ROWS + 1 : 0;
        int top = Math.max(0, (pen.height() - rest - crown) / 2);
        if (ending.newBest() && finale.running()) {
            paintSparks(pen, finale.progress());
        }
        if (crown > 0) {
            LargeNumber.paint(pen.rows(top, LargeNumber.ROWS), score, ending.newBest() ? Ink.ACCENT : Ink.GOOD);
        }
        for (int row = 0; row < lines.size(); row++) {
            pen.centred(top + crown + row, lines.get(row));
        }
        pen.button(top + crown + rest - 1, question, next);
    }

    private List<Line> layOut(int width, boolean airy) {
        List<Line> lines = new ArrayList<>(headline.wrapEvenly(width));
        List<Line> gap = airy ? List.of(Line.EMPTY) : List.of();
        lines.addAll(gap);
        List<Line> paragraphs = airy
                ? details
                : details.stream()
                        .map(detail -> detail.width() <= width ? detail.unbroken() : detail)
                        .reduce((one, next) -> one.plus(" ", Ink.TEXT).plus(next))
                        .stream()
                        .toList();
        paragraphs.forEach(paragraph -> lines.addAll(paragraph.wrapEvenly(width)));
        if (!code.isEmpty()) {
            lines.addAll(gap);
            String key = ending.round().isRetry() ? "end.code.retry" : "end.code";
            lines.addAll(Line.of(window.say(key, code), Ink.DIM).wrap(width));
        }
        return lines;
    }

    /** Confetti that falls through the panel, the same every time. */
    private static void paintSparks(Pen pen, double progress) {
        SeededRandom random = new SeededRandom(SPARKS);
        for (int spark = 0; spark < SPARKS * pen.width() / 10; spark++) {
            int column = random.below(pen.width());
            int row = (int) (pen.height() * 2 * progress) - random.below(pen.height());
            if (row >= 0 && row < pen.height()) {
                pen.text(column, row, spark % 3 == 0 ? "★" : "•", SPARK_INKS.get(spark % SPARK_INKS.size()));
            }
        }
    }
}
