package hunch.games.mastermind.view.board;

import hunch.games.mastermind.Code;
import hunch.ui.screens.CardPicture;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Pen;
import java.util.List;
import java.util.stream.Stream;

/** Draws a guess above its better guess for a card, with an arrow at each peg that changes. */
public record CodePair(CardPicture.Subject<?> subject) {

    /** Returns the pictures that fit in {@code width} columns, the largest first. */
    public List<CardPicture> pictures(int width) {
        int pegs = subject.move().length();
        return Stream.of(PegSize.LARGE, PegSize.ROUND, PegSize.SNUG, PegSize.SPACED, PegSize.FLAT)
                .filter(size -> size == PegSize.FLAT || subject.labelColumns() + pegs * size.columnPitch <= width)
                .map(size -> new CardPicture(
                        subject.better().isPresent() ? 2 * size.height + 1 : size.height, pen -> paint(pen, size)))
                .toList();
    }

    private void paint(Pen pen, PegSize size) {
        Code played = new Code(subject.move());
        paintCode(pen.rows(0, size.height), size, subject.label(), played);
        subject.better().map(Code::new).ifPresent(better -> {
            for (int peg = 0; peg < played.pegs(); peg++) {
                if (played.colourAt(peg) != better.colourAt(peg)) {
                    place(pen.rows(size.height, 1), size, peg).centred(0, "↓", Ink.ACCENT);
                }
            }
            paintCode(pen.rows(size.height + 1, size.height), size, subject.betterLabel(), better);
        });
    }

    private void paintCode(Pen rows, PegSize size, Line label, Code code) {
        rows.text(0, size.height / 2, label);
        for (int peg = 0; peg < code.pegs(); peg++) {
            size.paint(place(rows, size, peg), Pegs.ink(code.colourAt(peg)), Pegs.digit(code.colourAt(peg)));
        }
    }

    private Pen place(Pen rows, PegSize size, int peg) {
        return rows.area(subject.labelColumns() + peg * size.columnPitch, 0, size.width, rows.height());
    }
}
