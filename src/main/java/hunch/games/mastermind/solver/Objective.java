package hunch.games.mastermind.solver;

import java.util.HashMap;
import java.util.Map;

/**
 * What a {@link Search} makes as small as it can. A subset costs what its next guess costs, plus what the parts of
 * that guess cost. The floors must never be too high, and the higher they are, the less there is to search.
 */
abstract class Objective {
    /** Keeps the memory within a small heap. Forgetting costs time, and never changes a result. */
    private static final int MOST_REMEMBERED = 300_000;

    private final Map<Subset, Bound> known = new HashMap<>();

    /** What is known of a subset's cost. Many orders of guesses lead to the same subset, so it is remembered. */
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

    /** What can be said of a subset's cost without searching. */
    abstract Bound quickBound(Subset set);

    /** The objective for the parts that a guess leaves. */
    abstract Objective afterGuess();

    abstract int costOfGuess(int size);

    /** A floor for any subset of this size that no guess splits into more parts. Exact for one code or two. */
    abstract int floor(int size, int mostParts);

    /** A floor for a subset when the next guess makes so many parts, and may or may not be the secret. */
    abstract int floorWithGuess(int size, int parts, boolean possible);
}
