package hunch.games.mastermind.solver;

/** The objective whose cost is the number of a subset's codes that are not found within the guesses left. */
final class FewestMisses extends Objective {
    /** Roughly the most codes of a subset that {@link #isPlainlySafe} tries as a guess. */
    private static final int QUICK_TRIES = 12;

    private final SearchSpace space;
    private final int guessesLeft;
    private final Objective afterGuess;

    FewestMisses(SearchSpace space, int guessesLeft) {
        this.space = space;
        this.guessesLeft = guessesLeft;
        this.afterGuess = guessesLeft == 0 ? this : new FewestMisses(space, guessesLeft - 1);
    }

    @Override
    Bound quickBound(Subset set) {
        int size = set.size();
        if (guessesLeft <= 1) {
            return Bound.exactly(size - guessesLeft);
        }
        if (isPlainlySafe(set, guessesLeft)) {
            return Bound.exactly(0);
        }
        int most = space.countForMost(set).most();
        // With two guesses left, exactly one code is found in each part that the first guess makes.
        return guessesLeft == 2 ? Bound.exactly(size - most) : Bound.atLeast(floor(size, most));
    }

    /**
     * Returns whether a quick greedy strategy, which guesses only possible codes, finds every code of {@code set}
     * within {@code guesses} guesses. If it does, no search is needed.
     */
    private boolean isPlainlySafe(Subset set, int guesses) {
        if (set.size() <= guesses) {
            return true;
        }
        if (findable(set.size(), guesses, Answers.mostParts(space.pegs())) < set.size()) {
            return false;
        }
        int guess = space.code(space.bestSplitter(set, 1 + set.size() / QUICK_TRIES));
        for (int[] part : space.split(set, guess)) {
            if (!isPlainlySafe(new Subset(part), guesses - 1)) {
                return false;
            }
        }
        return true;
    }

    @Override
    Objective afterGuess() {
        return afterGuess;
    }

    @Override
    int costOfGuess(int size) {
        return 0;
    }

    @Override
    int floor(int size, int mostParts) {
        return size - findable(size, guessesLeft, mostParts);
    }

    @Override
    int floorWithGuess(int size, int parts, boolean possible) {
        int atOnce = possible ? 1 : 0;
        int inEachPart = findable(size, guessesLeft - 1, Answers.mostParts(space.pegs()));
        return Math.max(0, size - atOnce - (parts - atOnce) * inEachPart);
    }

    /**
     * Returns an upper bound on how many of {@code size} codes can be found within {@code guesses} guesses. One guess
     * finds one code, and each further guess multiplies that by at most {@code mostParts}.
     */
    private static int findable(int size, int guesses, int mostParts) {
        int found = Math.min(guesses, 1);
        for (int guess = 1; guess < guesses && found < size; guess++) {
            found *= mostParts;
        }
        return Math.min(found, size);
    }
}
