package hunch.games.mastermind.solver;

import java.util.Optional;
import java.util.function.Supplier;

/**
 * A limit on the work that a search may do. A limit on the number of codes is not enough: of two equally large
 * positions, one can take a thousand times longer. Work is counted in steps and never timed, so a search gives up at
 * the same point on every machine.
 *
 * <p>A step is roughly the work of scoring one code against one {@link Batch}. The steps charged decide which positions
 * are searched to the end, so a change to them can change hints and the totals of the opening book.
 */
final class Budget {
    private long stepsLeft;

    Budget(long steps) {
        stepsLeft = steps;
    }

    static Budget unlimited() {
        return new Budget(Long.MAX_VALUE);
    }

    /** Runs {@code work} and returns its result, or empty if the work exhausts its budget. */
    static <T> Optional<T> attempt(Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (SearchTooLongException e) {
            return Optional.empty();
        }
    }

    void spend(long steps) {
        Cancellation.check();
        stepsLeft -= steps;
        if (stepsLeft < 0) {
            throw new SearchTooLongException();
        }
    }
}
