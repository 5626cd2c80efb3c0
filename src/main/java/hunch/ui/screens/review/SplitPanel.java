package hunch.ui.screens.review;

import hunch.base.Message;
import hunch.coach.Split;
import hunch.coach.Study;
import hunch.core.State;
import hunch.review.Grade;
import hunch.review.GradedMove;
import hunch.review.MoveReport;
import hunch.text.review.ReviewWording;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.BarChart;
import hunch.ui.widgets.ColumnChart;
import hunch.ui.widgets.Pen;
import java.util.List;

/**
 * The panel that shows how a move and the advised move divide the possible secrets. In a game without a secret it lists
 * the best few moves.
 */
final class SplitPanel<S extends State<S>> {
    /** The most groups that are drawn as bars labelled with their answers. More are drawn as columns. */
    private static final int FEW_GROUPS = 3;

    private final Appearance appearance;

    private final MoveReport<S> report;
    private final GradedMove graded;
    private final String whose;

    SplitPanel(Appearance appearance, ReportPanels.Shown<S> shown) {
        this.appearance = appearance;

        this.report = shown.report();
        this.whose = shown.played() ? "review.yours" : "review.tried";
        this.graded = report.graded();
    }

    Message title() {
        return Message.of(report.options().isEmpty() ? "review.split.title" : "review.options");
    }

    void paint(Pen pen) {
        if (!report.options().isEmpty()) {
            paintOptions(pen);
        } else if (graded.grade() == Grade.BEST) {
            paintSplit(pen, graded.move(), report.split(), whose, Ink.INFO);
        } else {
            int rows = pen.height() / 2;
            Pen second = pen.rows(rows, rows);
            paintSplit(pen.rows(0, rows), graded.move(), report.split(), whose, MoveTable.ink(graded.shownGrade()));
            paintSplit(
                    second,
                    report.other(),
                    report.otherSplit(),
                    report.other().equals(graded.best()) ? "review.best" : "review.better",
                    Ink.INFO);
        }
    }

    private void paintSplit(Pen pen, String move, Split split, String name, Ink ink) {
        int most = Math.max(
                report.split().sizes().get(0), report.otherSplit().sizes().get(0));
        int groups = Math.max(
                report.split().groups().size(), report.otherSplit().groups().size());
        Line label = appearance
                .line(report.state().describe(move), Ink.STRONG)
                .plus(" ", Ink.TEXT)
                .plus(appearance.line(Message.of(name), ink));
        Line prospect = appearance.line(ReviewWording.prospect(report, !move.equals(graded.move())), Ink.STRONG);
        int top = label.width() + prospect.width() < pen.width() ? 1 : 2;
        pen.text(0, 0, label);
        pen.right(top - 1, prospect);
        if (groups <= FEW_GROUPS) {
            paintBars(pen.from(0, top), split, most, ink);
        } else {
            // Columns too narrow to carry their sizes get a scale instead.
            boolean labelled =
                    (pen.width() + 1) / groups > Integer.toString(most).length();
            new ColumnChart(split.sizes().stream()
                            .map(size -> new ColumnChart.Column(labelled ? size.toString() : "", size, ink))
                            .toList())
                    .sharing(most, groups)
                    .scale(labelled ? "" : Integer.toString(most))
                    .paint(pen.from(0, top));
        }
    }

    private void paintBars(Pen pen, Split split, int most, Ink ink) {
        List<Line> answers = split.groups().stream()
                .map(group -> appearance.line(group.answer(), Ink.DIM))
                .toList();
        int labels = answers.stream().mapToInt(Line::width).max().orElseThrow() + 1;
        int cells = pen.width() - labels - Integer.toString(most).length() - 1;
        for (int row = 0; row < answers.size(); row++) {
            int size = split.sizes().get(row);
            pen.text(
                    0,
                    pen.height() > 2 * FEW_GROUPS ? 2 * row + 1 : row,
                    answers.get(row)
                            .padded(labels)
                            .plus(BarChart.bar(size, most, cells, ink))
                            .plus(" " + size, Ink.TEXT));
        }
    }

    private void paintOptions(Pen pen) {
        int pitch = pen.height() >= 3 * report.options().size() ? 3 : 2;
        int row = 0;
        pen.right(row++, appearance.line(Message.of("review.options.worth"), Ink.DIM));
        for (Study.Option option : report.options()) {
            boolean own = option.move().equals(graded.move());
            Ink ink = own ? MoveTable.ink(graded.shownGrade()) : Ink.TEXT;
            Line worth = Line.of(own ? appearance.words().say(whose) + " " : "", ink)
                    .plus(appearance.line(Message.verbatim(option.worth()), ink));
            Line drawn = appearance.line(option.label(), Ink.TEXT);
            boolean fits = drawn.width() + worth.width() < pen.width();
            pen.text(0, row, fits ? drawn : Line.of(appearance.words().say(option.label()), Ink.TEXT));
            pen.right(row, worth);
            pen.text(1, row + 1, appearance.line(option.hope(), Ink.DIM));
            row += pitch;
        }
    }
}
