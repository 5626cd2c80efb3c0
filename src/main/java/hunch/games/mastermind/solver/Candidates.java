package hunch.games.mastermind.solver;

import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The guesses worth trying for one subset, most promising first: by most parts, then by the lowest floor (lower bound
 * on the cost). Guesses are measured lazily, one number of parts at a time, because a search seldom gets far down the
 * list.
 */
final class Candidates {
    /**
     * A guess with the figures that rank it.
     *
     * @param possible whether the guess may be the secret
     * @param floor a lower bound on the subset's cost if this guess is played
     * @param spread the sum of the squared part sizes, which is lowest for parts of equal size
     */
    record Candidate(int guess, boolean possible, int floor, int spread) implements Comparable<Candidate> {
        @Override
        public int compareTo(Candidate other) {
            if (floor != other.floor) {
                return Integer.compare(floor, other.floor);
            }
            return spread != other.spread ? Integer.compare(spread, other.spread) : Integer.compare(guess, other.guess);
        }
    }

    private final SearchSpace space;
    private final Objective objective;
    private final Subset set;
    private final Batch[] batches;
    private final Symmetry symmetry;
    private final PartCounts counts;
    private final int mostParts;
    private final int[] sizes;

    /** A lower bound on the cost of a part, indexed by the part's size. */
    private final int[] floorBySize;

    private final Queue<Candidate> waiting = new PriorityQueue<>();
    private int nextParts;

    Candidates(SearchSpace space, Objective objective, Subset set, Symmetry symmetry) {
        this.space = space;
        this.objective = objective;
        this.set = set;
        this.batches = space.batches(set);
        this.symmetry = symmetry.within(space.palette(set));
        this.counts = space.counter().countAll(set);
        this.mostParts = counts.most();
        this.sizes = new int[Answers.count(space.pegs())];
        this.floorBySize = new int[set.size() + 1];
        for (int size = 0; size < floorBySize.length; size++) {
            floorBySize[size] = objective.afterGuess().floor(size, mostParts);
        }
        this.nextParts = mostParts;
    }

    int mostParts() {
        return mostParts;
    }

    /**
     * Returns the next guess that might cost less than {@code limit}, or null if none is left. The limit must not rise
     * from one call to the next.
     */
    @Nullable
    Candidate next(int limit) {
        while (true) {
            Candidate candidate = waiting.poll();
            if (candidate != null && candidate.floor() < limit) {
                return candidate;
            }
            waiting.clear();
            // A guess that leaves all the codes in one part gives no information.
            if (nextParts < 2 || objective.floorWithGuess(set.size(), nextParts, true) >= limit) {
                return null;
            }
            addWithParts(nextParts--, limit);
        }
    }

    private void addWithParts(int parts, int limit) {
        GuessList guesses = space.counter().guesses();
        if (objective.floorWithGuess(set.size(), parts, false) < limit) {
            for (int batch = 0; batch < guesses.batches(); batch++) {
                for (long rest = counts.exactly(batch, parts); rest != 0; rest &= rest - 1) {
                    consider(guesses.guess(batch, Long.numberOfTrailingZeros(rest)), limit);
                }
            }
        } else {
            // Only a guess that may be the secret can still cost less than the limit.
            for (int member : set.members) {
                if (space.countParts(set, member) == parts) {
                    consider(space.code(member), limit);
                }
            }
        }
    }

    private void consider(int guess, int limit) {
        space.budget().spend(1);
        if (!symmetry.isLowestOfClass(guess)) {
            return;
        }
        space.measureParts(set, batches, guess, sizes);
        int winning = sizes.length - 1;
        int floor = objective.costOfGuess(set.size());
        int spread = 0;
        for (int answer = 0; answer < winning; answer++) {
            floor += floorBySize[sizes[answer]];
            spread += sizes[answer] * sizes[answer];
        }
        if (floor < limit) {
            waiting.add(new Candidate(guess, sizes[winning] > 0, floor, spread));
        }
    }
}
