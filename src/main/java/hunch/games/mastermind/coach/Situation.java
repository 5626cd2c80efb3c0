package hunch.games.mastermind.coach;

import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.solver.Position;
import java.util.List;
import java.util.Optional;

/** The part of a round that the coach may see, which excludes the secret. */
record Situation(Board board, List<Clue> clues, int guessesLeft) {
    /**
     * Returns the situation of {@code state}. A round with no guesses left is treated as having no limit, so that it
     * can still be valued.
     */
    static Situation of(MastermindState state) {
        return state.guessesLeft() > 0
                ? new Situation(state.board(), state.clues(), state.guessesLeft())
                : unhurried(state.board(), state.clues());
    }

    /** Returns a situation with enough guesses left that the limit never matters. */
    static Situation unhurried(Board board, List<Clue> clues) {
        return new Situation(board, clues, 2 * Board.MAX_GUESSES);
    }

    Position position() {
        return Position.of(board, clues);
    }

    Optional<OpeningBook.Entry> inBook() {
        return OpeningBook.lookUp(board, clues);
    }
}
