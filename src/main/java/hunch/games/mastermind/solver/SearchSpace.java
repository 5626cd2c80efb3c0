package hunch.games.mastermind.solver;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The codes of the position where a search starts (the root), with fast ways to see how a guess splits any
 * {@link Subset} of them. A "member" is a code's index in the root. The splitting methods charge the {@link Budget} for
 * their work. Not thread-safe.
 */
final class SearchSpace {
    /** The number of codes that can be scored one by one in one budget step. */
    private static final int CODES_PER_STEP = 12;

    private static final int STEPS_TO_ALLOCATE_PARTS = 20;

    private final Position root;
    private final int[] codes;
    private final Features[] features;
    private final Budget budget;
    private final BatchScorer scorer;
    private @Nullable PartCounter counter;

    SearchSpace(Position root, Budget budget) {
        this.root = root;
        this.codes = root.codes();
        this.features = Features.of(codes);
        this.budget = budget;
        this.scorer = new BatchScorer(root.board().pegs());
    }

    int pegs() {
        return root.board().pegs();
    }

    Budget budget() {
        return budget;
    }

    int code(int member) {
        return codes[member];
    }

    /** Returns the codes of {@code position} as a subset. The position must follow from the root. */
    Subset subset(Position position) {
        int[] members = new int[position.size()];
        for (int i = 0; i < members.length; i++) {
            members[i] = Arrays.binarySearch(codes, position.codes()[i]);
        }
        return new Subset(members);
    }

    /** Returns a bit mask of the colours that occur in any code of {@code set}. */
    int palette(Subset set) {
        int palette = 0;
        for (int member : set.members) {
            palette |= Packed.palette(codes[member]);
        }
        return palette;
    }

    /** Returns the members of each part into which {@code guess} splits {@code set}, without the winning part. */
    List<int[]> split(Subset set, int guess) {
        return Answers.group(set.members, answers(set, guess), pegs());
    }

    Partition splitLargestFirst(Subset set, int guess) {
        return new Partition(set, answers(set, guess), pegs());
    }

    private byte[] answers(Subset set, int guess) {
        budget.spend(STEPS_TO_ALLOCATE_PARTS + 3L * set.size() / CODES_PER_STEP);
        Features guessed = Features.of(guess);
        byte[] given = new byte[set.size()];
        for (int i = 0; i < given.length; i++) {
            given[i] = (byte) guessed.answer(features[set.members[i]]);
        }
        return given;
    }

    Batch[] batches(Subset set) {
        int[] packed = new int[set.size()];
        Arrays.setAll(packed, i -> codes[set.members[i]]);
        return Batch.of(packed);
    }

    /**
     * Fills {@code sizes}, indexed by answer, with the number of codes of {@code set} that give that answer to
     * {@code guess}. The {@code batches} must hold the codes of {@code set}.
     */
    void measureParts(Subset set, Batch[] batches, int guess, int[] sizes) {
        budget.spend(3L + set.size() / CODES_PER_STEP);
        scorer.measureParts(batches, guess, sizes);
    }

    /**
     * Returns the number of parts, the winning one included, that guessing {@code guessedMember} makes of {@code set}.
     */
    int countParts(Subset set, int guessedMember) {
        budget.spend(set.size() / CODES_PER_STEP);
        Features guessed = features[guessedMember];
        int given = 0;
        for (int member : set.members) {
            given |= 1 << guessed.answer(features[member]);
        }
        return Integer.bitCount(given);
    }

    /**
     * Tries every {@code stride}-th member of {@code set} as a guess, and returns the first that makes the most parts.
     */
    int bestSplitter(Subset set, int stride) {
        int best = 0;
        int most = 0;
        for (int i = 0; i < set.size() && most < set.size(); i += stride) {
            int parts = countParts(set, set.members[i]);
            if (parts > most) {
                best = set.members[i];
                most = parts;
            }
        }
        return best;
    }

    /**
     * Counts the parts that the guesses make of {@code set}, far enough to find the highest count. The next call may
     * overwrite the result.
     */
    PartCounts countForMost(Subset set) {
        return counter().countUntil(set, Math.min(set.size(), Answers.mostParts(pegs())));
    }

    /**
     * Returns whether guessing some code of {@code set} makes {@code most} parts. When {@code counts} already shows
     * that none does, the budget is still charged for trying them all.
     */
    boolean anyMemberMakesMost(Subset set, PartCounts counts, int most) {
        boolean allCounted = most < Math.min(set.size(), Answers.mostParts(pegs()));
        if (allCounted && !counts.anyPossibleMakes(most)) {
            budget.spend((long) set.size() * (set.size() / CODES_PER_STEP));
            return false;
        }
        boolean found = false;
        for (int i = 0; i < set.size() && !found; i++) {
            found = countParts(set, set.members[i]) == most;
        }
        return found;
    }

    /**
     * Returns the part counter, creating it on first use: it can hold a million guesses, and small positions are often
     * solved without it.
     */
    PartCounter counter() {
        if (counter == null) {
            counter = new PartCounter(
                    pegs(), features, new GuessList(root.symmetry().lastingGuesses()), budget);
        }
        return counter;
    }
}
