package hunch.games.mastermind.view.board;

import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import hunch.ui.style.Appearance;
import hunch.ui.style.DrawAs;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.style.Palette;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;

/** Formats pegs and key pegs for a line of text. Each peg carries its digit, so no meaning rests on colour alone. */
public final class Pegs {
    /** The columns that one peg takes in a line. */
    static final int WIDTH = 3;

    private static final int NAMED_WIDTH = 12;
    private static final List<Ink> INKS = List.copyOf(EnumSet.range(Ink.RED, Ink.PINK));

    private Pegs() {}

    /** Returns the ink of {@code colour}, counted from 0. */
    public static Ink ink(int colour) {
        return INKS.get(colour);
    }

    static String digit(int colour) {
        return Code.DIGITS.substring(colour, colour + 1);
    }

    public static Line peg(int colour, Palette palette) {
        return flat(digit(colour), ink(colour), palette);
    }

    /** Formats a one-row peg: {@code label} between two half cells or brackets, which keep neighbouring pegs apart. */
    static Line flat(String label, Ink ink, Palette palette) {
        if (palette.drawsCurves()) {
            return Line.EMPTY.plus("▐", ink, DrawAs.SHAPE).plus(label, ink).plus("▌", ink, DrawAs.SHAPE);
        }
        return Line.of("(", ink).plus(label, palette.fills() ? ink : Ink.STRONG).plus(")", ink);
    }

    public static Line code(Code code, Palette palette) {
        Line line = Line.EMPTY;
        for (int peg = 0; peg < code.pegs(); peg++) {
            line = line.plus(peg(code.colourAt(peg), palette));
        }
        return line;
    }

    /** Formats each colour of {@code board} as a peg and its name. The line can wrap only between colours. */
    public static Line named(Board board, Appearance appearance) {
        return IntStream.range(0, board.colours())
                .mapToObj(colour -> peg(colour, appearance.palette())
                        .plus(appearance.line(Code.colourName(colour), Ink.TEXT))
                        .padded(NAMED_WIDTH)
                        .unbroken())
                .reduce((start, next) -> start.plus(" ", Ink.TEXT).plus(next))
                .orElseThrow();
    }

    /** Formats the key pegs of {@code feedback} on a strip of board, {@code holes + 2} columns wide. */
    public static Line keys(Feedback feedback, int holes, Palette palette) {
        return keys(feedback, holes, "", palette);
    }

    /** Formats the key pegs of {@code feedback} on a strip of board, with {@code gap} between them. */
    public static Line keys(Feedback feedback, int holes, String gap, Palette palette) {
        Line line = Line.of(" ", Ink.BOARD);
        for (int hole = 0; hole < holes; hole++) {
            KeyPeg key = KeyPeg.in(feedback, hole);
            line = line.plus(
                    (hole == 0 ? "" : gap) + key.mark(palette), key == KeyPeg.WHITE ? Ink.BOARD_CHALK : Ink.BOARD);
        }
        return line.plus(" ", Ink.BOARD);
    }

    /** Returns two lines that explain the black key peg and the white one. */
    public static List<Line> legend(Appearance appearance) {
        return List.of(
                keys(new Feedback(1, 0), 1, appearance.palette())
                        .plus(" " + appearance.words().say("mastermind.key.black"), Ink.DIM),
                keys(new Feedback(0, 1), 1, appearance.palette())
                        .plus(" " + appearance.words().say("mastermind.key.white"), Ink.DIM));
    }
}
