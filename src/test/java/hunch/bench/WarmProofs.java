package hunch.bench;

import hunch.base.SeededRandom;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.proof.Deductions;
import hunch.games.mastermind.proof.Positions;
import java.util.List;

/** Times the whole proof of so many seeded positions on a board, after a first pass that warms the JVM. */
public final class WarmProofs {
    private WarmProofs() {}

    public static void main(String[] arguments) throws Exception {
        Board board = TimedHint.board(arguments[0] + "-" + Board.MAX_GUESSES);
        int positions = Integer.parseInt(arguments[1]);
        time(board, positions);
        Samples times = time(board, positions);
        System.out.println("{\"median\": " + times.median() + ", \"millis\": " + times.highest() + "}");
    }

    private static Samples time(Board board, int positions) throws Exception {
        SeededRandom random = new SeededRandom(1);
        return Samples.of(positions, () -> {
            List<Clue> clues = Positions.draw(board, random);
            return Samples.millisTakenBy(() -> new Deductions(board, clues).explain());
        });
    }
}
