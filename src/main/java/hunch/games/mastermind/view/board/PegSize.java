package hunch.games.mastermind.view.board;

import hunch.games.mastermind.Code;
import hunch.ui.style.Appearance;
import hunch.ui.style.DrawAs;
import hunch.ui.style.Ink;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Shapes;
import java.util.EnumSet;
import java.util.List;

/** The sizes at which a board draws its pegs, the largest first. */
public enum PegSize {
    HUGE(9, 5, 11, 5),
    LARGE(7, 3, 8, 4),
    ROUND(5, 3, 6, 3),
    /** A round size that is drawn half a cell narrower on each side, so that neighbouring pegs need no gap. */
    SNUG(5, 3, 5, 3),
    SPACED(3, 1, 4, 2),
    FLAT(3, 1, 3, 1);

    final int width;
    public final int height;
    final int columnPitch;
    public final int rowPitch;

    PegSize(int width, int height, int columnPitch, int rowPitch) {
        this.width = width;
        this.height = height;
        this.columnPitch = columnPitch;
        this.rowPitch = rowPitch;
    }

    /** Returns the widths that a key peg may have beside pegs of this size, the best first. */
    List<Integer> keyPitches(boolean mayCrowd) {
        if (height == 1 || (this == SNUG && mayCrowd)) {
            return List.of(2, 1);
        }
        if (this == HUGE) {
            return List.of(6, 4, 2);
        }
        return this == LARGE ? List.of(4, 2) : List.of(2);
    }

    /** Returns this size and every smaller one. */
    List<PegSize> orSmaller() {
        return List.copyOf(EnumSet.range(this, FLAT));
    }

    /** Paints a peg in the middle of {@code place}, which must be as tall as the peg. */
    void paint(Pen place, Ink ink, String label) {
        Pen pen = place.middle(width, height);
        if (height == 1) {
            // Pegs stay narrow when rows touch, or they would merge into one block.
            boolean broad = this == SPACED
                    && place.width() >= SNUG.width
                    && pen.palette().drawsCurves();
            place.centred(0, Pegs.flat(broad ? " " + label + " " : label, ink, pen.palette()));
        } else if (this == SNUG && pen.palette().drawsCurves()) {
            pen.text(1, 0, "▃▄▃", ink, DrawAs.SHAPE);
            pen.text(0, 1, Pegs.flat(" " + label + " ", ink, pen.palette()));
            pen.text(1, 2, "▅▄▅", ink, DrawAs.CUTOUT);
        } else {
            Shapes.disc(pen, ink, label);
        }
    }

    /** Paints a peg at the pen's left, with the name of its colour beside it. */
    public void paintNamed(Pen pen, int colour, Appearance appearance) {
        paint(pen.area(0, 0, width, height), Pegs.ink(colour), Pegs.digit(colour));
        pen.text(width + 1, height / 2, appearance.words().say(Code.colourName(colour)), Ink.TEXT);
    }

    /** Paints an empty hole, ringed where the cursor is. */
    void paintHole(Pen place, boolean underCursor) {
        if (underCursor && height > 1) {
            Shapes.outline(place.middle(width, height), Ink.CHALK);
        }
        place.centred(height / 2, underCursor && height == 1 ? "[•]" : "•", underCursor ? Ink.CHALK : Ink.GRAIN);
    }
}
