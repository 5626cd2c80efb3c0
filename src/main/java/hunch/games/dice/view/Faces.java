package hunch.games.dice.view;

import hunch.games.dice.Hold;
import hunch.games.dice.Throw;
import hunch.ui.style.DrawAs;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.style.Palette;
import java.util.function.IntPredicate;

/** Formats dice for a line of text, showing each die as its digit. */
final class Faces {
    /** The columns that one die takes in a line. */
    static final int WIDTH = 3;

    private Faces() {}

    /** Formats {@code dice} with every die bright. */
    static Line of(Throw dice, Palette palette) {
        return line(dice, place -> true, palette);
    }

    /** Formats {@code dice} with only the scoring dice bright. */
    static Line scoring(Throw dice, Palette palette) {
        return line(dice, dice::scores, palette);
    }

    /** Formats {@code dice} with only the dice of {@code hold} bright. */
    static Line held(Throw dice, Hold hold, Palette palette) {
        return line(dice, hold::has, palette);
    }

    private static Line line(Throw dice, IntPredicate bright, Palette palette) {
        Line line = Line.EMPTY;
        for (int place = 0; place < dice.faces().size(); place++) {
            int face = dice.faces().get(place);
            line = line.plus(bright.test(place) ? die(face, Ink.FELT, palette) : Line.of(" " + face + " ", Ink.DIM));
        }
        return line;
    }

    static Line die(int face, Ink surface, Palette palette) {
        String label = face == DieSize.UNKNOWN ? "?" : Integer.toString(face);
        return palette.drawsCurves()
                ? Line.EMPTY
                        .plus("▐", surface, DrawAs.SHAPE)
                        .plus(label, surface)
                        .plus("▌", surface, DrawAs.SHAPE)
                : Line.of("[" + label + "]", surface);
    }
}
