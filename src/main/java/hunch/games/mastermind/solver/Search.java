package hunch.games.mastermind.solver;

import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntPredicate;

/**
 * The exact search, by branch and bound. For one thread.
 *
 * <p>Every question comes with a limit, the cost of the best alternative so far. A cost below the limit is exact.
 * Otherwise the work stops as soon as that is certain, and the result is just some number at or above the limit.
 */
final class Search {
    static final int NO_LIMIT = Integer.MAX_VALUE / 2;

    private final SearchSpace space;

    Search(SearchSpace space) {
        this.space = space;
    }

    /** The best of the allowed guesses, of which there must be one, with ties settled as {@link Choice} says. */
    Choice best(Objective objective, Subset set, Symmetry symmetry, IntPredicate allowed, DoubleConsumer progress) {
        Candidates candidates = new Candidates(space, objective, set, symmetry);
        Choice best = new Choice(Integer.MAX_VALUE, false, NO_LIMIT);
        int tried = 0;
        Candidates.Candidate next;
        while ((next = candidates.next((int) best.cost() + 1)) != null) {
            int limit = (int) best.costToBeat(next.guess(), next.possible());
            if (next.floor() < limit && allowed.test(next.guess())) {
                int cost = costWith(objective, set, symmetry, next.guess(), candidates.mostParts(), limit);
                best = best.orBetter(next.guess(), next.possible(), cost);
            }
            // How many will be tried is not known, but the first ones take by far the longest.
            tried++;
            progress.accept(tried / (tried + 3.0));
        }
        return best;
    }

    /** The least that a subset can cost. */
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

    /** The least that a subset can cost when this guess is made first. */
    int costWith(Objective objective, Subset set, Symmetry symmetry, int guess, int limit) {
        return costWith(objective, set, symmetry, guess, Answers.mostParts(space.pegs()), limit);
    }

    /**
     * Raises the floors of the parts in three rounds, each dearer than the last: by size, at a glance, by search.
     * Most guesses pass the limit before the third.
     *
     * @param mostParts the most that any guess makes of the subset, and so of any of its parts
     */
    private int costWith(Objective objective, Subset set, Symmetry symmetry, int guess, int mostParts, int limit) {

        Objective later = objective.afterGuess();
        List<int[]> parts = space.split(set, guess);
        parts.sort((one, other) -> other.length - one.length);
        int[] floors = new int[parts.size()];
        int cost = objective.costOfGuess(set.size());
        int open = 0;
        for (int i = 0; i < floors.length; i++) {
            floors[i] = later.floor(parts.get(i).length, mostParts);
            cost += floors[i];
            open += parts.get(i).length > 2 ? 1 : 0;
        }
        Subset[] subsets = new Subset[open];
        for (int i = 0; i < open && cost < limit; i++) {
            subsets[i] = new Subset(parts.get(i));
            int rise = Math.max(0, later.bound(subsets[i]).floor - floors[i]);
            floors[i] += rise;
            cost += rise;
        }
        if (cost < limit) {
            Symmetry remaining = symmetry.after(guess);
            for (int i = 0; i < open && cost < limit; i++) {
                cost -= floors[i];
                cost += cost(later, subsets[i], remaining, limit - cost);
            }
        }
        return cost;
    }
}
