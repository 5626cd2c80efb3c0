package hunch.ui.screens.review;

import hunch.base.Message;
import hunch.core.Replay;
import hunch.core.State;
import hunch.review.Grade;
import hunch.review.PlayedMove;
import hunch.review.Review;
import hunch.text.review.ReviewWording;
import hunch.ui.screens.MoveMarks;
import hunch.ui.screens.ReviewView;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.BarChart;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.RowList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** The review's list of moves, with a last row for the whole round. Forced moves are shown as headings. */
final class MoveTable<S extends State<S>> {

    private static final int NUMBER = 4;

    private static final int FIGURE = 8;
    private static final int LONGEST_BAR = 24;

    private final Appearance appearance;
    private final ReviewView<S> view;
    private final Replay<S> replay;
    private final Review review;
    private final RowList<Integer> list = new RowList<>(this::paint);
    private List<Integer> cited = List.of();

    MoveTable(
            Appearance appearance,
            ReviewView<S> view,
            Replay<S> replay,
            Review review,
            BooleanSupplier offersWholeRound,
            Runnable onChange) {
        this.appearance = appearance;
        this.view = view;
        this.replay = replay;
        this.review = review;
        List<PlayedMove> moves = review.moves();
        list.choosable(place -> place == moves.size()
                        ? offersWholeRound.getAsBoolean()
                        : !moves.get(place).forced())
                .show(IntStream.rangeClosed(0, moves.size()).boxed().toList())
                .onChange(place -> onChange.run());
        list.setSelectedIndex(review.squares().isEmpty() ? moves.size() : review.costliest());
    }

    RowList<Integer> list() {
        return list;
    }

    /** Returns the selected move, or empty if the row for the whole round is selected. */
    Optional<PlayedMove> chosen() {
        return review.moves().stream().skip(list.getSelectedIndex()).findFirst();
    }

    /** Marks the rows, counted from 1, that the explanation on screen refers to. */
    void cite(List<Integer> rows) {
        cited = rows;
    }

    static Ink ink(Grade grade) {
        return switch (grade) {
            case BEST -> Ink.INFO;
            case GOOD -> Ink.GOOD;
            case INACCURACY -> Ink.WARN;
            case MISTAKE, BLUNDER -> Ink.BAD;
        };
    }

    /** Returns the column headings for the frame's top edge, which ends a little before the rows do. */
    Line columnNames(String game) {
        Line left = hasSecret() ? name(game + ".review.left").plus("  ", Ink.TEXT) : Line.EMPTY;
        return left.plus(name("column.grade").padded(gradeWidth()))
                .plus(name("column.cost").rightAligned(FIGURE - 1))
                .plus(name("column.luck").rightAligned(FIGURE));
    }

    private Line name(String key) {
        return Line.of(appearance.words().say(key), Ink.DIM);
    }

    private boolean hasSecret() {
        return review.measure().hasSecret();
    }

    private int gradeWidth() {
        return Arrays.stream(Grade.values())
                .mapToInt(grade -> appearance.words().say(grade.message()).length())
                .max()
                .orElseThrow();
    }

    private void paint(Pen whole, int place, boolean chosen) {
        Pen row = whole.area(0, 0, list.getSize().getColumns() - RowList.INDENT - 2, 1);
        if (place == review.moves().size()) {
            row.text(NUMBER, 0, appearance.words().say("review.whole"), chosen ? Ink.STRONG : Ink.TEXT);
            row.right(0, figures(review.cost(), ReviewWording.luck(review), review.exact()));
            return;
        }
        PlayedMove played = review.moves().get(place);
        Message luck = ReviewWording.luck(review.measure(), played.luck());
        Line figures = figures(played.cost(), luck, played.exact());
        if (played.forced()) {
            int next = row.text(0, 0, picture(played, 0));
            row.text(next + 1, 0, "─".repeat(Math.max(0, row.width() - next - FIGURE - 1)), Ink.FAINT);
            row.right(0, luckColumn(luck));
            return;
        }
        Line right = appearance
                .line(
                        played.graded().shownGrade().message(),
                        ink(played.graded().shownGrade()))
                .padded(gradeWidth())
                .plus(figures);
        row.right(0, right);
        if (hasSecret()) {
            boolean marked = cited.contains(place + 1);
            row.text(
                    0,
                    0,
                    Line.of((marked ? MoveMarks.CITED : "") + (place + 1), marked ? Ink.INFO : Ink.DIM)
                            .rightAligned(NUMBER - 1));
        }
        paintMove(row.area(NUMBER, 0, row.width() - NUMBER - right.width() - 2, 1), played);
    }

    private void paintMove(Pen pen, PlayedMove played) {
        int count = hasSecret()
                ? Long.toString((long) review.moves().get(0).after()).length() + 2
                : 0;
        int form = 0;
        while (form + 1 < forms(played).size() && widest(form) + count > pen.width()) {
            form++;
        }
        pen.text(0, 0, picture(played, form));
        if (hasSecret()) {
            Line left = Line.of(Long.toString((long) played.after()), Ink.TEXT);
            int cells = Math.min(LONGEST_BAR, pen.width() - widest(form) - count - 2);
            // On a logarithmic scale, every good guess takes about as much off the bar.
            Line bar = BarChart.bar(
                    Math.log1p(played.after()), Math.log1p(review.moves().get(0).before()), cells, Ink.INFO);
            pen.right(0, (cells < NUMBER ? Line.EMPTY : bar.padded(cells)).plus(left.rightAligned(count)));
        }
    }

    private int widest(int form) {
        return review.moves().stream()
                .filter(played -> !played.forced())
                .mapToInt(played -> picture(played, form).width())
                .max()
                .orElse(0);
    }

    private Line picture(PlayedMove played, int form) {
        return forms(played).get(form);
    }

    private List<Line> forms(PlayedMove played) {
        return view.row(
                appearance,
                replay.stateBefore(played.index()),
                played.graded().move(),
                replay.stateBefore(played.index() + 1));
    }

    private Line figures(double cost, Message luck, boolean exact) {
        return Line.of(exact ? "" : "≈", Ink.DIM)
                .plus(appearance.line(ReviewWording.amount(review.measure(), cost), Ink.TEXT))
                .rightAligned(FIGURE - 1)
                .plus(luckColumn(luck));
    }

    private Line luckColumn(Message luck) {
        return appearance.line(luck, Ink.DIM).rightAligned(FIGURE);
    }
}
