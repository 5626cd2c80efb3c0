package hunch.games.mastermind.coach;

import hunch.core.SeededRandom;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.solver.Position;
import java.util.List;
import java.util.stream.Stream;

/**
 * The way of playing that the lessons teach. Open with a pair and single colours. Then play a code that fits every row,
 * with as many different colours as such a code can have.
 */
public final class Method {
    private Method() {}

    /** A guess by the method, chosen at random among those that are equally good by it. */
    public static Code guess(Board board, List<Clue> clues, SeededRandom random) {
        List<Code> guesses = guesses(board, clues).toList();
        return guesses.get(random.below(guesses.size()));
    }

    /** Every guess that follows the method, lowest first. */
    static Stream<Code> guesses(Board board, List<Clue> clues) {
        Position position = Position.of(board, clues);
        List<Code> fitting = position.first(position.size());
        int most = fitting.stream().mapToInt(Code::colourCount).max().orElse(0);
        int wanted = clues.isEmpty() && board.repeats() ? Math.min(most, board.pegs() - 1) : most;
        return fitting.stream().filter(code -> code.colourCount() == wanted);
    }
}
