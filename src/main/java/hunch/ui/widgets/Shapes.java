package hunch.ui.widgets;

import hunch.ui.style.DrawAs;
import hunch.ui.style.Ink;

/** Draws outlines, discs and tiles with round edges. Each shape fills the rectangle of its pen. */
public final class Shapes {
    private static final String EIGHTHS = " ▁▂▃▄▅▆▇█";
    private static final int FULL = 8;

    private Shapes() {}

    /** Paints a small block with a label, one or three rows tall. Half cells at its edges keep it apart from its neighbours. */
    public static void chip(Pen pen, Ink surface, String label) {
        int middle = pen.height() / 2;
        int inner = pen.width() - 2;
        if (pen.palette().drawsCurves()) {
            if (middle > 0) {
                pen.text(0, 0, "▗" + "▄".repeat(inner) + "▖", surface, DrawAs.SHAPE);
                pen.text(0, 2, "▝" + "▀".repeat(inner) + "▘", surface, DrawAs.SHAPE);
            }
            pen.text(0, middle, "▐" + "█".repeat(inner) + "▌", surface, DrawAs.SHAPE);
            pen.area(1, middle, inner, 1).fill(surface);
        } else if (middle > 0 && !pen.palette().fills()) {
            outline(pen, surface, DrawAs.SHAPE);
        } else {
            pen.text(0, middle, "[" + " ".repeat(inner) + "]", surface);
        }
        pen.centred(middle, label, surface);
    }

    /** Returns the block character that fills the lowest {@code eighths} eighths of a cell. */
    static String lowerPart(int eighths) {
        return String.valueOf(EIGHTHS.charAt(Math.max(0, Math.min(FULL, eighths))));
    }

    public static void outline(Pen pen, Ink ink) {
        outline(pen, ink, DrawAs.LETTER);
    }

    private static void outline(Pen pen, Ink ink, DrawAs stroke) {
        String edge = "─".repeat(Math.max(0, pen.width() - 2));
        pen.text(0, 0, "╭" + edge + "╮", ink, stroke);
        pen.text(0, pen.height() - 1, "╰" + edge + "╯", ink, stroke);
        for (int row = 1; row < pen.height() - 1; row++) {
            pen.text(0, row, "│", ink, stroke);
            pen.text(pen.width() - 1, row, "│", ink, stroke);
        }
    }

    /** Draws a disc with {@code label} in its middle. The pen needs an odd number of rows, three or more. */
    public static void disc(Pen pen, Ink surface, String label) {
        if (pen.palette().drawsCurves()) {
            // A cell is twice as tall as it is wide.
            double radius = Math.min(pen.height() / 2.0, pen.width() / 4.0);
            for (int column = 0; column < pen.width(); column++) {
                double across = (2.0 * column + 1) / pen.width() - 1;
                discColumn(pen.area(column, 0, 1, pen.height()), surface, radius * Math.sqrt(1 - across * across));
            }
        } else if (pen.palette().fills()) {
            pen.area(1, 1, pen.width() - 2, pen.height() - 2).fill(surface);
        } else {
            outline(pen, surface, DrawAs.SHAPE);
        }
        pen.centred(pen.height() / 2, label, pen.palette().fills() ? surface : Ink.STRONG);
    }

    /** Draws one column of a disc, extending {@code reach} rows up and down from the middle. */
    private static void discColumn(Pen column, Ink surface, double reach) {
        int middle = column.height() / 2;
        column.text(0, middle, " ", surface);
        for (int away = 1; away <= middle; away++) {
            int eighths = (int) Math.round(FULL * (reach - away + 0.5));
            if (eighths >= FULL) {
                column.text(0, middle - away, " ", surface);
                column.text(0, middle + away, " ", surface);
            } else if (eighths > 0) {
                column.text(0, middle - away, lowerPart(eighths), surface, DrawAs.SHAPE);
                // Unicode has no upper eighths, so the ground is cut out from below.
                column.text(0, middle + away, lowerPart(FULL - eighths), surface, DrawAs.CUTOUT);
            }
        }
    }

    /** Draws a rounded rectangle whose first and last rows are its edge, and returns a pen for its inside. */
    public static Pen tile(Pen pen, Ink surface) {
        if (pen.palette().drawsCurves()) {
            int inner = Math.max(0, pen.width() - 2);
            pen.text(0, 0, "▂" + "▄".repeat(inner) + "▂", surface, DrawAs.SHAPE);
            pen.text(0, pen.height() - 1, "▆" + "▄".repeat(inner) + "▆", surface, DrawAs.CUTOUT);
        }
        Pen face = pen.rows(1, pen.height() - 2).fill(surface);
        if (!pen.palette().fills()) {
            outline(pen, surface);
        }
        return face.area(1, 0, face.width() - 2, face.height());
    }
}
