package hunch.games.dice.view;

import hunch.games.dice.Throw;
import java.util.List;
import java.util.stream.Stream;

/**
 * The total of the single throws made with one number of dice since the program started, and the latest few throws,
 * newest first.
 */
record RunningTotal(long points, long throwsMade, List<Throw> latest) {
    static final RunningTotal ZERO = new RunningTotal(0, 0, List.of());

    private static final int KEPT = 12;

    RunningTotal plus(Throw dice) {
        return new RunningTotal(
                points + dice.points(),
                throwsMade + 1,
                Stream.concat(Stream.of(dice), latest.stream()).limit(KEPT).toList());
    }
}
