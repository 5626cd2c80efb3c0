package hunch.games.guess.view;

import hunch.base.Lists;
import hunch.games.guess.Attempt;
import hunch.games.guess.GuessState;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Pen;
import java.util.List;

/** Paints a round's guesses as sentences. If there is room, a bar under each guess shows the range still open. */
final class AttemptRows {
    /** The columns before a sentence: the pointer, the guess's number and the answer's arrow. */
    static final int INDENT = 4;

    private AttemptRows() {}

    /** Returns the rows to give each guess, from 1 to 3, when {@code guesses} guesses share {@code height} rows. */
    static int pitch(int height, int guesses) {
        return Math.max(1, Math.min(3, height / Math.max(1, guesses)));
    }

    static void paintNumber(Pen row, int index, boolean pointed) {
        String number = (pointed ? "▸" : "") + (index + 1);
        row.text(Math.max(0, 2 - number.length()), 0, number, pointed ? Ink.ACCENT : Ink.DIM);
    }

    /** Paints the last of {@code attempts} and, if there is room, the range that they leave open. */
    static void paintLast(Pen rows, Appearance appearance, List<Attempt> attempts, Ink ink) {
        Attempt attempt = Lists.last(attempts);
        AnswerSign sign = AnswerSign.of(attempt.answer());
        rows.text(INDENT - 2, 0, Line.of(sign.arrow + " ", sign.ink).plus(appearance.line(attempt.message(), ink)));
        if (rows.height() > 1) {
            rows.text(INDENT, 1, track(GuessState.fitting(attempts), rows.width() - INDENT, sign.ink));
        }
    }

    private static Line track(List<Integer> range, int cells, Ink ink) {
        if (range.isEmpty()) {
            return Line.of("─".repeat(cells), Ink.FAINT);
        }
        int first = (range.get(0) - GuessState.LOWEST) * cells / GuessState.HIGHEST;
        int end = Math.max(first + 1, Lists.last(range) * cells / GuessState.HIGHEST);
        return Line.of("─".repeat(first), Ink.FAINT)
                .plus("━".repeat(end - first), ink)
                .plus("─".repeat(cells - end), Ink.FAINT);
    }
}
