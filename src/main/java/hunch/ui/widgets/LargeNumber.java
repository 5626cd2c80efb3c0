package hunch.ui.widgets;

import hunch.ui.style.Glyphs;
import hunch.ui.style.Ink;
import java.util.List;

/** Draws a number in digits three rows tall. */
public final class LargeNumber {
    public static final int ROWS = 3;

    private static final int PITCH = 5;
    private static final List<String> DIGITS = List.of(
            "█▀▀█  ▀█  ▀▀▀█ ▀▀▀█ █  █ █▀▀▀ █▀▀▀ ▀▀▀█ █▀▀█ █▀▀█ ",
            "█  █   █  █▀▀▀  ▀▀█ ▀▀▀█ ▀▀▀█ █▀▀█    █ █▀▀█ ▀▀▀█ ",
            "▀▀▀▀  ▀▀▀ ▀▀▀▀ ▀▀▀▀    ▀ ▀▀▀▀ ▀▀▀▀    ▀ ▀▀▀▀ ▀▀▀▀ ");

    private LargeNumber() {}

    /** Paints {@code number} in large digits if the terminal and the width allow, and otherwise in plain digits. */
    public static void paintOrWrite(Pen pen, int number, Ink ink) {
        String digits = Integer.toString(number);
        if (pen.palette().glyphs() == Glyphs.ASCII || digits.length() * PITCH > pen.width()) {
            pen.centred(ROWS / 2, digits, ink);
        } else {
            paint(pen, number, ink);
        }
    }

    /** Paints {@code number} centred in the pen's first three rows. The terminal must have block characters. */
    public static void paint(Pen pen, int number, Ink ink) {
        for (int row = 0; row < ROWS; row++) {
            StringBuilder line = new StringBuilder();
            for (int digit :
                    Integer.toString(number).chars().map(letter -> letter - '0').toArray()) {
                line.append(DIGITS.get(row), digit * PITCH, (digit + 1) * PITCH);
            }
            pen.centred(row, line.substring(0, line.length() - 1), ink);
        }
    }
}
