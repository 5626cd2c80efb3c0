package hunch.bench;

import hunch.games.mastermind.Board;
import hunch.games.mastermind.solver.Position;
import hunch.games.mastermind.solver.Solver;
import hunch.games.mastermind.solver.Strategy;
import java.util.List;
import java.util.Optional;

/** Times the optimal search of the classic board once the JVM has compiled it. Each search starts from nothing. */
public final class WarmSearch {
    private WarmSearch() {}

    public static void main(String[] arguments) throws Exception {
        Samples.of(20, WarmSearch::millis);
        System.out.println("{\"millis\": " + Samples.of(11, WarmSearch::millis).median() + "}");
    }

    private static double millis() {
        return Samples.millisTakenBy(
                () -> new Solver(Position.of(Board.CLASSIC, List.of()), Strategy.OPTIMAL, Optional.empty()).playAll());
    }
}
