package hunch.ui.screens.review;

import hunch.base.Message;
import hunch.core.Replay;
import hunch.core.State;
import hunch.review.Grade;
import hunch.review.PlayedMove;
import hunch.review.ReviewedRound;
import hunch.text.today.DayWording;
import hunch.ui.screens.GameView;
import hunch.ui.screens.GradeSquares;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Widget;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A finished round's moves, each with its grade, in a space as narrow as half a screen. */
public final class GradedBoard<S extends State<S>> extends Widget {
    private final Appearance appearance;
    private final List<PlayedMove> moves;

    /** The alternative drawings of each move, from the widest to the narrowest. */
    private final List<List<Line>> forms;

    public GradedBoard(Appearance appearance, GameView<S> view, ReviewedRound round) {
        Replay<S> replay = view.game().replay(round.round());
        this.appearance = appearance;
        this.moves = round.gradedMoves();
        this.forms = moves.stream()
                .map(played -> view.review()
                        .row(
                                appearance,
                                replay.stateBefore(played.index()),
                                played.graded().move(),
                                replay.stateBefore(played.index() + 1)))
                .toList();
    }

    public int moves() {
        return moves.size();
    }

    @Override
    public void paint(Pen pen) {
        int gradeWidth = Arrays.stream(Grade.values())
                .mapToInt(grade -> word(grade).width())
                .max()
                .orElseThrow();
        OptionalInt besideWords = formWithin(pen.width() - gradeWidth - 1);
        // Where the grades have no room as words, they are squares.
        Function<Grade, Line> grades = besideWords.isPresent()
                ? grade -> word(grade).padded(gradeWidth)
                : grade -> GradeSquares.of(DayWording.Square.of(grade), pen.palette());
        int form = besideWords.orElseGet(
                () -> formWithin(pen.width() - grades.apply(Grade.BEST).width()).orElse(Integer.MAX_VALUE));
        int pitch = pen.height() >= 2 * moves() - 1 ? 2 : 1;
        // A board that is too long keeps its last moves, under a row that says that some are left out.
        int first = moves() > pen.height() ? moves() - pen.height() + 1 : 0;
        int row = 0;
        if (first > 0) {
            pen.text(0, row++, appearance.line(Message.of("duel.table.earlier", first), Ink.DIM));
        }
        for (int index = first; index < moves(); index++, row += pitch) {
            pen.text(0, row, picture(index, form));
            pen.right(
                    row,
                    moves.get(index).forced()
                            ? Line.EMPTY
                            : grades.apply(moves.get(index).grade()));
        }
    }

    private Line word(Grade grade) {
        return appearance.line(grade.message(), MoveTable.ink(grade));
    }

    /** Returns the index of the widest form in which every move fits in {@code width} columns, if any. */
    private OptionalInt formWithin(int width) {
        return IntStream.range(0, forms.stream().mapToInt(List::size).max().orElse(1))
                .filter(form -> IntStream.range(0, moves())
                        .allMatch(index -> picture(index, form).width() <= width))
                .findFirst();
    }

    private Line picture(int index, int form) {
        List<Line> all = forms.get(index);
        return all.get(Math.min(form, all.size() - 1));
    }
}
