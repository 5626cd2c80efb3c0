package hunch.games.mastermind.solver;

import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/** A {@link Strategy} at work on one position and those that follow from it. */
interface Chooser {
    int choose(Position position);

    /** The same guess, for a position large enough that someone waits: it reports its progress, from 0 to 1. */
    int chooseFirst(Position position, DoubleConsumer progress);

    /** Does some work that calls {@link #choose} for each of these positions, side by side where that is allowed. */
    <R> List<R> forEach(List<Position> positions, Function<Position, R> work);
}
