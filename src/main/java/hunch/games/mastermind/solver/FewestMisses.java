package hunch.games.mastermind.solver;

/** The codes of a subset that are not found within a number of guesses. */
final class FewestMisses extends Objective {
    /** How many of its own codes the quick proof of a safe win tries on each subset. */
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
        // With two guesses, one code is found in each part of the first.
        return guessesLeft == 2 ? Bound.exactly(size - most) : Bound.atLeast(floor(size, most));
    }

    /** Whether guessing only possible codes, chosen quickly, finds every code in time. If so, no search is needed. */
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

    /** The most codes that so many guesses could find: one with the last, and in every part with each one before. */
    private static int findable(int size, int guesses, int mostParts) {
        int found = Math.min(guesses, 1);
        for (int guess = 1; guess < guesses && found < size; guess++) {
            found *= mostParts;
        }
        return Math.min(found, size);
    }
}
