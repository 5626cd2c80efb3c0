package hunch.games.dice.view;

import hunch.games.dice.Hold;
import hunch.games.dice.Throw;
import hunch.ui.style.DrawAs;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.style.Palette;
import java.util.function.IntPredicate;

/** Dice to stand in a line of text, each with its digit. */
final class Faces {
    /** The columns that one die takes in a line. */
    static final int WIDTH = 3;

    private Faces() {}

    /** Dice that all look alike, such as those of a hold. */
    static Line of(Throw dice, Palette palette) {
        return line(dice, place -> true, palette);
    }

    /** A throw in which only the dice that score are bright. */
    static Line scoring(Throw dice, Palette palette) {
        return line(dice, dice::scores, palette);
    }

    /** A throw in which only the dice of a hold are bright. */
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
        return palette.rounds()
                ? Line.EMPTY
                        .plus("▐", surface, DrawAs.SHAPE)
                        .plus(label, surface)
                        .plus("▌", surface, DrawAs.SHAPE)
                : Line.of("[" + label + "]", surface);
    }
}
