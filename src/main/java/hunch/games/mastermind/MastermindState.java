package hunch.games.mastermind;

import hunch.core.Lists;
import java.util.List;

/**
 * A Mastermind round at one moment.
 *
 * @param hintsAsked since the latest guess, from 0 to {@link #HINTS_PER_GUESS}
 */
public record MastermindState(Board board, Code secret, List<Clue> clues, int hintsAsked) {
    /** How many codes fit, then a deduction, then the best guess. */
    public static final int HINTS_PER_GUESS = 3;

    public MastermindState {
        clues = List.copyOf(clues);
    }

    public int guessesLeft() {
        return board.guesses() - clues.size();
    }

    public boolean solved() {
        return !clues.isEmpty() && Lists.last(clues).wins();
    }
}
