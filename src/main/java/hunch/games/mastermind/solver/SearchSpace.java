package hunch.games.mastermind.solver;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The codes of one position, numbered, and quick ways to see how guesses split any subset of them. Each way charges
 * the budget a set number of steps. For one thread.
 */
final class SearchSpace {
    /** So many codes can be scored one by one in a step of the budget. */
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

    /** The position must follow from the root. */
    Subset subset(Position position) {
        int[] members = new int[position.size()];
        for (int i = 0; i < members.length; i++) {
            members[i] = Arrays.binarySearch(codes, position.codes()[i]);
        }
        return new Subset(members);
    }

    /** The colours that the subset's codes hold between them. */
    int palette(Subset set) {
        int palette = 0;
        for (int member : set.members) {
            palette |= Packed.palette(codes[member]);
        }
        return palette;
    }

    /** The parts that the guess leaves, short of a win. */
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

    /** Fills {@code sizes} with how many codes of the subset, which the batches hold, give each answer to the guess. */
    void measureParts(Subset set, Batch[] batches, int guess, int[] sizes) {
        budget.spend(3L + set.size() / CODES_PER_STEP);
        scorer.measureParts(batches, guess, sizes);
    }

    /** The parts made by guessing one of the codes themselves, the winning part included. */
    int countParts(Subset set, int guessedMember) {
        budget.spend(set.size() / CODES_PER_STEP);
        Features guessed = features[guessedMember];
        int given = 0;
        for (int member : set.members) {
            given |= 1 << guessed.answer(features[member]);
        }
        return Integer.bitCount(given);
    }

    /** Of every {@code stride}-th member, the first that makes the most parts. */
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

    /** Counts the parts of the guesses, as far as it takes to find the most. Use the result before counting again. */
    PartCounts countForMost(Subset set) {
        return counter().countUntil(set, Math.min(set.size(), Answers.mostParts(pegs())));
    }

    /** Whether a code of the subset makes the most parts. It costs the same steps when the counts spare the work. */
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

    /** Made on first use: it can hold a million guesses, and small positions are often settled without it. */
    PartCounter counter() {
        if (counter == null) {
            counter = new PartCounter(
                    pegs(), features, new GuessList(root.symmetry().lastingGuesses()), budget);
        }
        return counter;
    }
}
