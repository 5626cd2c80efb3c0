package hunch.games.guess.view;

import hunch.games.guess.Attempt;
import hunch.games.guess.GuessState;
import hunch.ui.screens.MoveMarks;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Shapes;
import hunch.ui.widgets.Widget;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Draws a finished round as one number line for each guess. The line shows the range that the guess cut. */
final class NumberLines extends Widget {
    private static final int NUMBER_COLUMNS = 3;
    private static final int GUESS_COLUMNS = 7;
    private static final int TALLEST_ROW = 3;
    private static final int LONGEST_LINE = 100;

    private final List<Attempt> attempts;
    private final MoveMarks marks;

    NumberLines(List<Attempt> attempts, MoveMarks marks) {
        this.attempts = attempts;
        this.marks = marks;
    }

    @Override
    public void paint(Pen room) {
        int pitch = room.height() > TALLEST_ROW * attempts.size()
                ? TALLEST_ROW
                : room.height() >= 2 * attempts.size() ? 2 : 1;
        int scaleRows = room.height() > attempts.size() ? 1 : 0;
        int left = NUMBER_COLUMNS + GUESS_COLUMNS;
        int cells = Math.min(LONGEST_LINE, room.width() - left - MoveMarks.SQUARE_COLUMNS - 1);
        Pen pen = room.middle(left + cells + MoveMarks.SQUARE_COLUMNS + 1, scaleRows + pitch * attempts.size());
        if (scaleRows > 0) {
            Pen scale = pen.area(left, 0, cells, 1);
            scale.text(0, 0, Integer.toString(GuessState.LOWEST), Ink.DIM);
            scale.centred(0, Integer.toString(GuessState.HIGHEST / 2), Ink.DIM);
            scale.right(0, Integer.toString(GuessState.HIGHEST), Ink.DIM);
        }
        int skipped = Math.max(0, attempts.size() - room.height());
        for (int index = skipped; index < attempts.size(); index++) {
            paintGuess(pen.rows(scaleRows + (index - skipped) * pitch, pitch == TALLEST_ROW ? pitch : 1), index, cells);
        }
    }

    private void paintGuess(Pen whole, int index, int cells) {
        Attempt attempt = attempts.get(index);
        AnswerSign sign = AnswerSign.of(attempt.answer());
        Pen row = marks.isChosen(index) ? whole.fill(Ink.SELECTED) : whole;
        int middle = row.height() / 2;
        row.text(0, middle, marks.margin(index, Integer.toString(index + 1)).rightAligned(NUMBER_COLUMNS));
        Shapes.chip(row.area(NUMBER_COLUMNS, 0, GUESS_COLUMNS, row.height()), sign.tile, attempt.guess() + sign.arrow);
        int next = row.text(NUMBER_COLUMNS + GUESS_COLUMNS, middle, numberLine(index, cells, sign.ink));
        row.text(next + 1, middle, marks.square(index, row.palette()));
        row.onClick(() -> marks.onMove().accept(index));
    }

    /** Draws the range before a guess in a thick line, with the part that its answer left in {@code ink}. */
    private Line numberLine(int index, int cells, Ink ink) {
        Set<Integer> before = cellsOf(GuessState.fitting(attempts.subList(0, index)), cells);
        Set<Integer> after = cellsOf(GuessState.fitting(attempts.subList(0, index + 1)), cells);
        Set<Integer> guess = cellsOf(List.of(attempts.get(index).guess()), cells);
        Line line = Line.EMPTY;
        for (int cell = 0; cell < cells; cell++) {
            if (guess.contains(cell)) {
                line = line.plus("●", Ink.STRONG);
            } else if (before.contains(cell)) {
                line = line.plus("━", after.contains(cell) ? ink : Ink.DIM);
            } else {
                line = line.plus("─", Ink.FAINT);
            }
        }
        return line;
    }

    private static Set<Integer> cellsOf(List<Integer> numbers, int cells) {
        return numbers.stream()
                .map(number -> (number - GuessState.LOWEST) * cells / GuessState.HIGHEST)
                .collect(Collectors.toSet());
    }
}
