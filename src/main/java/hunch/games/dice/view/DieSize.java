package hunch.games.dice.view;

import hunch.ui.style.DrawAs;
import hunch.ui.style.Glyphs;
import hunch.ui.style.Ink;
import hunch.ui.style.Palette;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Shapes;
import java.util.List;

/** The sizes at which a die is drawn, the largest first. */
enum DieSize {
    BIG(22, 10, 6, 3, "▄██▄", "▀██▀"),

    MEDIUM(9, 5, 2, 1, "●"),
    /** The smallest size that has room for an outline. */
    NARROW(7, 5, 2, 1, "●"),
    /** A size that is drawn half a cell narrower on each side, so that neighbouring dice need no gap. */
    SMALL(7, 3, 2, 1, "●"),
    /** A one-row size that shows a digit instead of pips. */
    FLAT(3, 1, 0, 0);

    /** The face of a die that has not been thrown. */
    static final int UNKNOWN = 0;

    /** The pips of each face, as a 3×3 grid written row by row. */
    private static final List<String> PIPS =
            List.of("         ", "    o    ", "  o   o  ", "  o o o  ", "o o   o o", "o o o o o", "o oo oo o");

    final int width;
    final int height;
    private final int columnPitch;
    private final int rowPitch;
    private final String pip;

    DieSize(int width, int height, int columnPitch, int rowPitch, String... pipRows) {
        this.width = width;
        this.height = height;
        this.columnPitch = columnPitch;
        this.rowPitch = rowPitch;
        this.pip = String.join("\n", pipRows);
    }

    /** Returns the least number of columns from one die's left edge to the next die's. */
    int pitch() {
        return width + (width > SMALL.width ? 1 : 0);
    }

    /**
     * Returns whether this size can be used with {@code palette}. Filled {@code NARROW} dice would run together, and
     * {@code SMALL} has no room for the outline that an unfilled die needs.
     */
    boolean suits(Palette palette) {
        return this != (palette.fills() ? NARROW : SMALL);
    }

    /** Paints a die over the whole area of {@code pen}. */
    void paint(Pen pen, int face, Ink surface) {
        if (this == FLAT) {
            pen.text(0, 0, Faces.die(face, surface, pen.palette()));
            return;
        }
        Pen inside = this == SMALL ? paintSmall(pen, surface) : Shapes.tile(pen, surface);
        if (face == UNKNOWN) {
            inside.centred(inside.height() / 2, "?", surface);
        }
        List<String> rows = pip(pen.palette()).lines().toList();
        Pen pips = inside.middle(2 * columnPitch + rows.get(0).length(), 2 * rowPitch + rows.size());
        for (int place = 0; place < PIPS.get(face).length(); place++) {
            for (int row = 0; row < rows.size() && PIPS.get(face).charAt(place) != ' '; row++) {
                pips.text(place % 3 * columnPitch, place / 3 * rowPitch + row, rows.get(row), surface);
            }
        }
    }

    private String pip(Palette palette) {
        String dot = palette.glyphs() == Glyphs.ASCII ? "@" : "●";
        return palette.drawsCurves() ? pip : pip.replaceAll("[^█●\\n]", " ").replaceAll("[█●]", dot);
    }

    private static Pen paintSmall(Pen pen, Ink surface) {
        for (int row = 0; row < pen.height() && pen.palette().drawsCurves(); row++) {
            pen.text(0, row, "▐█████▌", surface, DrawAs.SHAPE);
        }
        return pen.middle(pen.width() - 2, pen.height()).fill(surface);
    }
}
