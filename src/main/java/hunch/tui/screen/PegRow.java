package hunch.tui.screen;

import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import hunch.tui.draw.Ink;
import hunch.tui.draw.Line;
import java.util.Arrays;
import java.util.stream.Collectors;

/** The guess that the player is putting together, and the cursor in it. */
final class PegRow {
    private static final int EMPTY = -1;

    private final Board board;
    private final int[] colours;
    private int cursor;

    PegRow(Board board) {
        this.board = board;
        this.colours = new int[board.pegs()];
        Arrays.fill(colours, EMPTY);
    }

    /** Sets the peg under the cursor, and moves on. */
    void put(int colour) {
        colours[cursor] = colour;
        cursor = Math.min(cursor + 1, colours.length - 1);
    }

    /** Steps the peg under the cursor through the colours. */
    void turn(int step) {
        int from = colours[cursor] == EMPTY && step < 0 ? 0 : colours[cursor];
        colours[cursor] = Math.floorMod(from + step, board.colours());
    }

    /** Empties the peg under the cursor or, when that is empty, the one before it. */
    void erase() {
        cursor = colours[cursor] == EMPTY ? Math.max(0, cursor - 1) : cursor;
        colours[cursor] = EMPTY;
    }

    void moveCursor(int step) {
        cursor = Math.floorMod(cursor + step, colours.length);
    }

    /** A click moves the cursor to a peg, and further clicks change its colour. */
    void click(int peg) {
        if (peg == cursor) {
            turn(1);
        }
        cursor = peg;
    }

    /** The digits of the pegs that are set. */
    String digits() {
        return Arrays.stream(colours)
                .filter(colour -> colour != EMPTY)
                .mapToObj(colour -> String.valueOf(Code.DIGITS.charAt(colour)))
                .collect(Collectors.joining());
    }

    boolean isFull() {
        return digits().length() == colours.length;
    }

    Line line(int peg) {
        if (colours[peg] == EMPTY) {
            return peg == cursor ? Line.of("[·]", Ink.KEY_WHITE) : Line.of(" · ", Ink.BOARD);
        }
        return Pegs.peg(colours[peg], peg == cursor);
    }
}
