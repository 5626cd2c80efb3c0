package hunch.games.puzzle;

import hunch.games.mastermind.Code;
import hunch.games.mastermind.Objection;
import java.util.Optional;

/**
 * A puzzle at one moment.
 *
 * @param answer the player's one answer, once it is given
 */
public record PuzzleState(Puzzle puzzle, int hintsAsked, Optional<Code> answer) {
    public boolean solved() {
        return answer.equals(Optional.of(puzzle.solution()));
    }

    /** The first row that a wrong answer contradicts. */
    public Optional<Objection> objection() {
        return answer.flatMap(code -> Objection.to(code, puzzle.clues()));
    }
}
