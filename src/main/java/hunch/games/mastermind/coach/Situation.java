package hunch.games.mastermind.coach;

import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.solver.Position;
import java.util.List;
import java.util.Optional;

/** All that the coach may know of a round. The secret is not in it. */
record Situation(Board board, List<Clue> clues, int guessesLeft) {
    /** A lost round is valued as if it went on. */
    static Situation of(MastermindState state) {
        return state.guessesLeft() > 0
                ? new Situation(state.board(), state.clues(), state.guessesLeft())
                : unhurried(state.board(), state.clues());
    }

    /** With more guesses left than best play needs on any board. */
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
