package hunch.games.mastermind.solver;

import java.util.function.DoubleConsumer;
import java.util.function.IntPredicate;

/**
 * The exact search for the lowest cost under an {@link Objective}. It works by branch and bound: a guess is dropped as
 * soon as a lower bound on its cost shows that it cannot beat the best so far. Not thread-safe.
 *
 * <p>The cost methods take a {@code limit}, the cost of the best alternative so far. A result below the limit is exact.
 * Otherwise the work stops as soon as that is certain, and the result is just some number at or above the limit.
 */
final class Search {
    static final int NO_LIMIT = Integer.MAX_VALUE / 2;

    private final SearchSpace space;

    Search(SearchSpace space) {
        this.space = space;
    }

    /** Returns the best guess that {@code allowed} accepts; there must be one. {@link RatedGuess} settles ties. */
    RatedGuess best(Objective objective, Subset set, Symmetry symmetry, IntPredicate allowed, DoubleConsumer progress) {
        Candidates candidates = new Candidates(space, objective, set, symmetry);
        RatedGuess best = new RatedGuess(Integer.MAX_VALUE, false, NO_LIMIT);
        int tried = 0;
        Candidates.Candidate next;
        while ((next = candidates.next((int) best.cost() + 1)) != null) {
            int limit = (int) best.costToBeat(next.guess(), next.possible());
            if (next.floor() < limit && allowed.test(next.guess())) {
                int cost = costWith(objective, set, symmetry, next.guess(), candidates.mostParts(), limit);
                best = best.orBetter(next.guess(), next.possible(), cost);
            }
            // The number of guesses to try is unknown, but the first ones take by far the longest.
            tried++;
            progress.accept(tried / (tried + 3.0));
        }
        return best;
    }

    /** Returns the lowest cost of {@code set} over all guesses. */
    int cost(Objective objective, Subset set, Symmetry symmetry, int limit) {
        Bound bound = objective.bound(set);
        if (bound.exact || bound.floor >= limit) {
            return bound.floor;
        }
        Candidates candidates = new Candidates(space, objective, set, symmetry);
        int best = limit;
        Candidates.Candidate next;
        while (best > bound.floor && (next = candidates.next(best)) != null) {
            best = Math.min(best, costWith(objective, set, symmetry, next.guess(), candidates.mostParts(), best));
        }
        bound.floor = best;
        bound.exact = best < limit;
        return best;
    }

    /** Returns the lowest cost of {@code set} when {@code guess} is played first. */
    int costWith(Objective objective, Subset set, Symmetry symmetry, int guess, int limit) {
        return costWith(objective, set, symmetry, guess, Answers.mostParts(space.pegs()), limit);
    }

    /**
     * Returns the lowest cost of {@code set} when {@code guess} is played first. Raises the lower bounds of the parts
     * in three passes, each slower than the last: from their sizes, by counting their own parts, and by search. Most
     * guesses reach {@code limit} before the third pass.
     *
     * @param mostParts the most parts that any guess makes of {@code set}, and so of any of its parts
     */
    private int costWith(Objective objective, Subset set, Symmetry symmetry, int guess, int mostParts, int limit) {
        Objective later = objective.afterGuess();
        Partition split = space.splitLargestFirst(set, guess);
        int own = objective.costOfGuess(set.size());
        int[] floors = new int[split.parts()];
        int floor = own + findFloors(later, split, mostParts, floors, limit - own);
        return floor < limit ? searchParts(later, split, symmetry.after(guess), floors, floor, limit) : floor;
    }

    /**
     * Fills {@code floors} with a lower bound for each part, and returns their sum. Stops raising them at
     * {@code limit}.
     */
    private static int findFloors(Objective objective, Partition split, int mostParts, int[] floors, int limit) {
        int sum = 0;
        for (int part = 0; part < floors.length; part++) {
            floors[part] = objective.floor(split.size(part), mostParts);
            sum += floors[part];
        }
        for (int part = 0; part < floors.length && split.size(part) > 2 && sum < limit; part++) {
            int rise = Math.max(0, objective.bound(split.subset(part)).floor - floors[part]);
            floors[part] += rise;
            sum += rise;
        }
        return sum;
    }

    /**
     * Returns a guess's total cost, starting from the lower bound {@code floor} and replacing each part's bound with
     * its searched cost. Stops once the total reaches {@code limit}.
     */
    private int searchParts(
            Objective objective, Partition split, Symmetry symmetry, int[] floors, int floor, int limit) {
        int total = floor;
        for (int part = 0; part < floors.length && split.size(part) > 2 && total < limit; part++) {
            total -= floors[part];
            total += cost(objective, split.subset(part), symmetry, limit - total);
        }
        return total;
    }
}
