package hunch.tui.screen;

import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.draw.Line;
import hunch.tui.window.Look;

/** Mastermind's pegs and key pegs as text. Each peg carries its digit, so that no meaning rests on colour alone. */
final class Pegs {
    static final int WIDTH = 3;

    private Pegs() {}

    static Line peg(int colour, boolean underCursor) {
        char digit = Code.DIGITS.charAt(colour);
        return Line.of(underCursor ? "[" + digit + "]" : " " + digit + " ", Ink.peg(colour));
    }

    /** The pegs of a code with so many cells of board between them. */
    static Line code(Code code, int gap) {
        Line line = Line.EMPTY;
        for (int peg = 0; peg < code.pegs(); peg++) {
            line = line.plus(" ".repeat(peg == 0 ? 0 : gap), Ink.BOARD).plus(peg(code.colourAt(peg), false));
        }
        return line;
    }

    /** Blacks first, then whites, then the empty holes. */
    static Line keys(Look look, Feedback feedback, int holes, int gap) {
        // Without a grey board, a filled mark would look white on a dark terminal, so letters stand in.
        boolean round = look.theme().fullColour() && !look.ascii();
        Line line = Line.EMPTY;
        for (int hole = 0; hole < holes; hole++) {
            line = line.plus(" ".repeat(hole == 0 ? 0 : gap), Ink.BOARD);
            if (hole < feedback.black()) {
                line = line.plus(round ? "●" : "X", Ink.KEY_BLACK);
            } else if (hole < feedback.black() + feedback.white()) {
                line = line.plus(round ? "○" : "O", Ink.KEY_WHITE);
            } else {
                line = line.plus("·", Ink.BOARD);
            }
        }
        return line;
    }

    /** What the two key pegs mean, in two rows. */
    static void legend(Canvas canvas, Look look) {
        canvas.text(
                0,
                0,
                onBoard(keys(look, new Feedback(1, 0), 1, 0))
                        .plus(" " + look.words().say("mastermind.key.black"), Ink.TEXT));
        canvas.text(
                0,
                1,
                onBoard(keys(look, new Feedback(0, 1), 1, 0))
                        .plus(" " + look.words().say("mastermind.key.white"), Ink.TEXT));
    }

    /** A line with a cell of board at each side. */
    static Line onBoard(Line line) {
        return Line.of(" ", Ink.BOARD).plus(line).plus(" ", Ink.BOARD);
    }
}
