package hunch.ui.screens;

import hunch.review.Square;
import hunch.text.review.Squares;
import hunch.ui.style.Appearance;
import hunch.ui.style.DrawAs;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.style.Palette;
import java.util.Optional;

/** Draws the grades of moves as coloured squares. Each square has a sign too, so it can be read without colour. */
public final class GradeSquares {
    private GradeSquares() {}

    static Optional<Line> illustrate(Object detail, Appearance appearance) {
        return detail instanceof Squares row
                ? row.squares().stream()
                        .map(square -> of(square, appearance.palette()))
                        .reduce(Line::plus)
                : Optional.empty();
    }

    public static Line of(Square square, Palette palette) {
        Ink ink = ink(square);
        return palette.drawsCurves()
                ? Line.EMPTY
                        .plus("▐", ink, DrawAs.SHAPE)
                        .plus(square.sign(), ink)
                        .plus("▌", ink, DrawAs.SHAPE)
                : Line.of("[" + square.sign() + "]", ink);
    }

    public static Ink ink(Square square) {
        return Ink.valueOf(square.name());
    }
}
