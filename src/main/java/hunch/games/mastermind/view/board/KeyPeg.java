package hunch.games.mastermind.view.board;

import hunch.games.mastermind.Feedback;
import hunch.ui.style.Ink;
import hunch.ui.style.Palette;

/** The content of one hole of an answer: a black key peg, a white one, or nothing. */
enum KeyPeg {
    BLACK("●", "X", Ink.SOOT),
    WHITE("○", "O", Ink.CHALK),
    NONE("·", "·", Ink.GRAIN);

    private final String round;
    private final String letter;
    private final Ink ink;

    KeyPeg(String round, String letter, Ink ink) {
        this.round = round;
        this.letter = letter;
        this.ink = ink;
    }

    /** Returns the key peg in {@code hole} of {@code feedback}. Blacks come first, then whites, then empty holes. */
    static KeyPeg in(Feedback feedback, int hole) {
        if (hole < feedback.black()) {
            return BLACK;
        }
        return hole < feedback.black() + feedback.white() ? WHITE : NONE;
    }

    /**
     * Returns the symbol of this key peg. A palette without round shapes gets letters, since a filled circle with no
     * board behind it looks white on a dark terminal.
     */
    String mark(Palette palette) {
        return palette.drawsCurves() ? round : letter;
    }

    Ink ink() {
        return ink;
    }
}
