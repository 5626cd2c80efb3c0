package hunch.mastermind.solver;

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

    Choice best() {
        return best;
    }
}
