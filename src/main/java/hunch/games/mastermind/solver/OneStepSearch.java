package hunch.games.mastermind.solver;

import java.util.Arrays;

/** Finds the guess that a {@link Criterion} rates best in one position. Not thread-safe. */
final class OneStepSearch {
    /** The most codes for which it pays to count the parts of 64 guesses at once before scoring any of them. */
    private static final int FEW_CODES = 32;

    /** The most codes for which scoring a guess is quicker than checking whether symmetry lets it be skipped. */
    private static final int CODES_QUICKER_TO_SCORE = 2 * Batch.SIZE;

    private final Position position;
    private final Symmetry symmetry;
    private final int pegs;
    private final Criterion criterion;
    private final FamilyScorer scorer;

    /** The codes of the position if they are few, and otherwise empty. */
    private final Features[] fewCodes;

    private final BatchScorer marker;
    private final long[] marks;
    private final PartCounts counts = new PartCounts(1);
    private RatedGuess best;

    /** True once all possible codes were tried as guesses. No later guess can then win a tie by being possible. */
    private boolean codesTried;

    /** Creates a search that keeps {@code best} as its result unless it finds a better guess. */
    OneStepSearch(Position position, Symmetry symmetry, Batch[] codes, Criterion criterion, RatedGuess best) {
        this.position = position;
        this.symmetry = symmetry;
        this.pegs = position.board().pegs();
        this.criterion = criterion;
        this.scorer = new FamilyScorer(codes, criterion);
        this.fewCodes = position.size() <= FEW_CODES ? Features.of(position.codes()) : new Features[0];
        this.marker = new BatchScorer(pegs);
        this.marks = new long[Answers.count(pegs)];
        this.best = best;
    }

    RatedGuess best() {
        return best;
    }

    /** Tries {@code families}, which must be in ascending order, until no remaining guess could be better. */
    void tryAll(Family[] families) {
        long ideal = criterion.ofEvenParts(position.size(), Answers.mostParts(pegs));
        if (position.size() <= Batch.SIZE) {
            tryCodes(ideal);
        }
        for (int i = 0; i < families.length && ideal < best.costToBeat(families[i].lowest, !codesTried); i++) {
            if (symmetry.needsGuessesWith(families[i].palette)) {
                tryFamily(families[i]);
            }
        }
    }

    /**
     * Tries the possible codes as guesses, stopping if one reaches the {@code ideal} penalty. In a small position one
     * often does, and a possible code wins ties against all other guesses.
     */
    private void tryCodes(long ideal) {
        for (int i = 0; i < position.size() && ideal < best.cost(); i++) {
            int code = position.codes()[i];
            if (scorer.startFamily(Features.of(code).colours()) < best.cost()) {
                best = best.orBetter(code, true, scorer.penalty(code, best.cost()));
            }
        }
        codesTried = true;
    }

    /** Tries the guesses of {@code family} that could beat the best guess so far. */
    void tryFamily(Family family) {
        long floor = scorer.startFamily(family.colours);
        boolean anyPossible = !codesTried && scorer.groupSize(pegs) > 0;
        if (floor < best.costToBeat(family.lowest, anyPossible)) {
            tryGuesses(family.guesses(), floor, anyPossible);
        }
    }

    private void tryGuesses(GuessList guesses, long floor, boolean anyPossible) {
        for (int batch = 0; batch < guesses.batches(); batch++) {
            long limit = best.costToBeat(guesses.guess(batch, 0), anyPossible);
            for (long rest = promising(guesses.batch(batch), limit); rest != 0; rest &= rest - 1) {
                int guess = guesses.guess(batch, Long.numberOfTrailingZeros(rest));
                limit = best.costToBeat(guess, anyPossible);
                if (floor >= limit) {
                    return;
                }
                tryGuess(guess, limit);
            }
        }
    }

    private void tryGuess(int guess, long limit) {
        Cancellation.check();
        if (position.size() <= CODES_QUICKER_TO_SCORE || symmetry.isLowestOfClass(guess)) {
            long penalty = scorer.penalty(guess, limit);
            if (penalty < limit) {
                best = best.orBetter(guess, position.contains(guess), penalty);
            }
        }
    }

    /**
     * Returns a bit mask of the {@code guesses} worth scoring. In a position with few codes, these make enough parts
     * for a penalty below {@code limit}; in a larger position, all guesses are returned.
     */
    private long promising(Batch guesses, long limit) {
        if (fewCodes.length == 0) {
            return guesses.occupied;
        }
        Arrays.fill(marks, 0);
        for (Features code : fewCodes) {
            marker.markAnswers(guesses, code, marks, 0);
        }
        counts.count(0, marks, 0, marks.length);
        return counts.atLeast(0, partsNeeded(limit));
    }

    /** Returns the fewest parts that could give a penalty below {@code limit}. */
    private int partsNeeded(long limit) {
        int parts = Math.min(fewCodes.length, Answers.mostParts(pegs));
        while (parts > 1 && criterion.ofEvenParts(fewCodes.length, parts - 1) < limit) {
            parts--;
        }
        return parts;
    }
}
