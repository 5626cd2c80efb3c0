package hunch.games.mastermind.solver;

import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/** Chooses the guesses of one {@link Strategy}, for a starting position and the positions that follow from it. */
interface Chooser {
    int choose(Position position);

    /** Returns the same guess as {@link #choose}, and reports {@code progress} from 0 to 1 for a caller who waits. */
    int chooseFirst(Position position, DoubleConsumer progress);

    /**
     * Applies {@code work}, which may call {@link #choose}, to each position and returns the results in order. Runs in
     * parallel if this chooser is thread-safe.
     */
    <R> List<R> forEach(List<Position> positions, Function<Position, R> work);
}
