package hunch.games.mastermind.solver;

/** A guess and what it costs. The better is the cheaper, then the one that may be the secret, then the lower. */
record Choice(int guess, boolean possible, long cost) {
    /** Worse than any real choice. */
    static final Choice NONE = new Choice(Integer.MAX_VALUE, false, Long.MAX_VALUE / 2);

    /** What a rival must cost less than, to be the better choice. */
    long costToBeat(int rival, boolean rivalPossible) {
        boolean winsTie = rivalPossible == possible ? rival < guess : rivalPossible;
        return winsTie ? cost + 1 : cost;
    }

    Choice orBetter(int rival, boolean rivalPossible, long rivalCost) {
        return rivalCost < costToBeat(rival, rivalPossible) ? new Choice(rival, rivalPossible, rivalCost) : this;
    }

    Choice orBetter(Choice rival) {
        return orBetter(rival.guess, rival.possible, rival.cost);
    }
}
