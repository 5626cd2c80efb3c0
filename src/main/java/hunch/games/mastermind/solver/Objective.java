package hunch.games.mastermind.solver;

import java.util.HashMap;
import java.util.Map;

/**
 * The cost that a {@link Search} minimises. A subset's cost is the cost of its next guess plus the costs of the parts
 * that the guess leaves. A floor is a lower bound on a cost: it must never be too high, and the higher it is, the less
 * there is to search.
 */
abstract class Objective {
    /** The cache size at which the cache is cleared, to fit a small heap. Clearing costs time, never correctness. */
    private static final int MOST_REMEMBERED = 300_000;

    private final Map<Subset, Bound> known = new HashMap<>();

    /**
     * Returns the best known bound on the cost of {@code set}. It is cached, since many lines of play reach one subset.
     */
    final Bound bound(Subset set) {
        Bound bound = known.get(set);
        if (bound == null) {
            if (known.size() == MOST_REMEMBERED) {
                known.clear();
            }
            bound = quickBound(set);
            known.put(set, bound);
        }
        return bound;
    }

    /** Returns a bound on the cost of {@code set} that needs no search. */
    abstract Bound quickBound(Subset set);

    /** Returns the objective that applies to the parts once one more guess has been used. */
    abstract Objective afterGuess();

    abstract int costOfGuess(int size);

    /**
     * Returns a lower bound on the cost of any {@code size} codes that no guess splits into more than {@code mostParts}
     * parts. It is exact for one or two codes.
     */
    abstract int floor(int size, int mostParts);

    /**
     * Returns a lower bound on the cost of {@code size} codes when the next guess splits them into {@code parts} parts.
     *
     * @param possible whether that guess may be the secret
     */
    abstract int floorWithGuess(int size, int parts, boolean possible);
}
