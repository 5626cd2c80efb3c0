package hunch.games.mastermind.solver;

import java.util.Arrays;

/** Looks for the best guess in one position by a {@link Criterion}, and keeps the best so far. For one thread. */
final class OneStepSearch {
    /** Up to this many codes, it pays to count the parts of 64 guesses at once before scoring any one of them. */
    private static final int FEW_CODES = 32;

    /** Up to this many codes, scoring a guess is quicker than asking whether the symmetry makes it needless. */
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
    private Choice best;

    /** Once the possible codes have been tried, no other guess can win a tie by being possible. */
    private boolean codesTried;

    /** @param best the choice to beat */
    OneStepSearch(Position position, Symmetry symmetry, Batch[] codes, Criterion criterion, Choice best) {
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

    Choice best() {
        return best;
    }

    /** Tries the families, which must be in ascending order, until no guess that is left could be better. */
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

    /** Among few codes, one of them often splits the rest as well as can be, and it would win any tie. */
    private void tryCodes(long ideal) {
        for (int i = 0; i < position.size() && ideal < best.cost(); i++) {
            int code = position.codes()[i];
            if (scorer.startFamily(Features.of(code).colours()) < best.cost()) {
                best = best.orBetter(code, true, scorer.penalty(code, best.cost()));
            }
        }
        codesTried = true;
    }

    /** Tries those guesses of the family that could beat the best so far. */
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

    /** With few codes, the guesses that make enough parts to have a penalty below the limit. Otherwise all of them. */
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

    /** The fewest parts that could give a penalty below the limit. */
    private int partsNeeded(long limit) {
        int parts = Math.min(fewCodes.length, Answers.mostParts(pegs));
        while (parts > 1 && criterion.ofEvenParts(fewCodes.length, parts - 1) < limit) {
            parts--;
        }
        return parts;
    }
}
