package hunch.games.guess.view;

import hunch.base.Lists;
import hunch.games.guess.GuessState;
import hunch.ui.screens.CardPicture;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Pen;
import java.util.List;

/** Draws the range that was left as a number line for a card, with the guess above it and the better guess below. */
final class GuessOnLine {
    private final CardPicture.Subject<GuessState> subject;
    private final List<Integer> range;
    private final int guess;
    private final int lowest;
    private final int highest;

    GuessOnLine(CardPicture.Subject<GuessState> subject) {
        this.subject = subject;
        this.range = subject.state().openRange();
        this.guess = GuessState.number(subject.move()).orElseThrow();
        this.lowest = Math.min(guess, range.get(0));
        this.highest = Math.max(guess, Lists.last(range));
    }

    CardPicture picture() {
        return new CardPicture(subject.better().isPresent() ? 5 : 3, this::paint);
    }

    private void paint(Pen pen) {
        int first = pen.text(0, 2, lowest + " ", Ink.DIM);
        String end = " " + highest;
        pen.right(2, end, Ink.DIM);
        int cells = pen.width() - first - end.length();
        for (int cell = 0; cell < cells; cell++) {
            boolean open = lowest == highest
                    || (cell >= cellOf(range.get(0), cells) && cell <= cellOf(Lists.last(range), cells));
            pen.text(first + cell, 2, open ? "━" : "─", open ? Ink.INFO : Ink.FAINT);
        }
        int column = first + cellOf(guess, cells);
        paintLabel(pen.rows(0, 1), column, subject.label(), guess);
        pen.text(column, 1, "▼", Ink.STRONG);
        subject.better().map(move -> GuessState.number(move).orElseThrow()).ifPresent(better -> {
            pen.text(first + cellOf(better, cells), 3, "▲", Ink.GOOD);
            paintLabel(pen.rows(4, 1), first + cellOf(better, cells), subject.betterLabel(), better);
        });
    }

    private int cellOf(int number, int cells) {
        return lowest == highest ? cells / 2 : (number - lowest) * (cells - 1) / (highest - lowest);
    }

    /** Puts {@code number} over {@code column}, with its label on the side that has room. */
    private static void paintLabel(Pen row, int column, Line label, int number) {
        Line digits = Line.of(Integer.toString(number), Ink.STRONG);
        int start = column - digits.width() / 2;
        row.text(start, 0, digits);
        row.text(start > label.width() ? start - label.width() - 1 : start + digits.width() + 1, 0, label);
    }
}
