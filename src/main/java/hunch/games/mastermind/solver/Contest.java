package hunch.games.mastermind.solver;

/** Tries guesses on one position and keeps the best by a {@link Criterion}. For one thread. */
final class Contest {
    private final Batch[] codes;
    private final Criterion criterion;
    private final BatchScorer scorer;
    private final int[] sizes;
    private Choice best = Choice.NONE;

    Contest(int pegs, Batch[] codes, Criterion criterion) {
        this.codes = codes;
        this.criterion = criterion;
        this.scorer = new BatchScorer(pegs);
        this.sizes = new int[Answers.count(pegs)];
    }

    /** Takes in the result of another contest on the same position. */
    void admit(Choice rival) {
        best = best.orBetter(rival);
    }

    void enter(int guess) {
        Cancellation.check();
        scorer.measureParts(codes, guess, sizes);
        best = best.orBetter(guess, sizes[sizes.length - 1] > 0, criterion.penalty(sizes));
    }

    void enterAll(int[] guesses) {
        for (int guess : guesses) {
            enter(guess);
        }
    }

    /** Enters every order of a code's pegs that could beat the best so far. The code must be the lowest of them. */
    void enterFamily(int lowest, Symmetry symmetry) {
        scorer.measureBestCase(codes, lowest, sizes);
        long floor = criterion.penalty(sizes);
        boolean anyPossible = sizes[sizes.length - 1] > 0;
        for (int guess = lowest;
                guess != 0 && floor < best.costToBeat(guess, anyPossible);
                guess = Packed.nextOrder(guess)) {
            if (symmetry.isLowestOfClass(guess)) {
                enter(guess);
            }
        }
    }

    Choice best() {
        return best;
    }
}
