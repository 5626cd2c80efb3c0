package hunch.games.mastermind.view.board;

import hunch.games.mastermind.Feedback;
import hunch.ui.style.Ink;
import hunch.ui.style.Palette;

/** What sits in one hole of an answer. */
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

    /** Blacks come first, then whites, then the empty holes. */
    static KeyPeg in(Feedback feedback, int hole) {
        if (hole < feedback.black()) {
            return BLACK;
        }
        return hole < feedback.black() + feedback.white() ? WHITE : NONE;
    }

    /** Without a board beneath it, a filled mark would look white on a dark terminal, so letters stand in. */
    String mark(Palette palette) {
        return palette.rounds() ? round : letter;
    }

    Ink ink() {
        return ink;
    }
}
