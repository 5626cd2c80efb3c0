package hunch.mastermind.coach;

import hunch.mastermind.Board;
import hunch.mastermind.Clue;
import hunch.mastermind.MastermindState;
import hunch.mastermind.solver.Analysis;
import hunch.mastermind.solver.Position;
import java.util.List;
import java.util.Optional;

/** All that the coach may know of a round. The secret is not in it. */
record Situation(Board board, List<Clue> clues, int guessesLeft) {
    static Situation of(MastermindState state) {
        return new Situation(state.board(), state.clues(), state.guessesLeft());
    }

    /** With more guesses left than best play needs on any board. */
    static Situation unhurried(Board board, List<Clue> clues) {
        return new Situation(board, clues, 2 * Board.MAX_GUESSES);
    }

    Position position() {
        return Position.of(board, clues);
    }

    Analysis analyse() {
        return Analysis.of(position(), guessesLeft);
    }

    Optional<OpeningBook.Entry> inBook() {
        return clues.isEmpty() ? OpeningBook.lookUp(board) : Optional.empty();
    }
}
