package hunch.games.mastermind.solver;

import java.util.Optional;

/** The objective whose cost is the number of guesses needed, summed over all the codes of a subset. */
final class FewestGuesses extends Objective {
    private final SearchSpace space;

    FewestGuesses(SearchSpace space) {
        this.space = space;
    }

    /**
     * Returns a best guess that needs no search, or empty. That is a code of {@code set} that tells all the other codes
     * apart, or all but one pair. A guess from outside the set could at best tie with the latter.
     */
    Optional<RatedGuess> obviousGuess(Subset set) {
        int size = set.size();
        if (size > Answers.mostParts(space.pegs()) + 1) {
            return Optional.empty();
        }
        int member = space.bestSplitter(set, 1);
        int parts = space.countParts(set, member);
        return parts >= size - 1
                ? Optional.of(new RatedGuess(space.code(member), true, floorWithGuess(size, parts, true)))
                : Optional.empty();
    }

    @Override
    Bound quickBound(Subset set) {
        Optional<RatedGuess> obvious = obviousGuess(set);
        if (obvious.isPresent()) {
            return Bound.exactly((int) obvious.get().cost());
        }
        int size = set.size();
        PartCounts counts = space.countForMost(set);
        int most = counts.most();
        if (most == size) {
            return Bound.exactly(floorWithGuess(size, most, false));
        }
        boolean possible = space.anyMemberMakesMost(set, counts, most);
        return Bound.atLeast(Math.max(floor(size, most), floorWithGuess(size, most, possible)));
    }

    @Override
    Objective afterGuess() {
        return this;
    }

    @Override
    int costOfGuess(int size) {
        return size;
    }

    /**
     * Returns a lower bound on the total of guesses. At best the first guess finds one code, the second finds one in
     * each part, the third one in each part of those parts, and so on.
     */
    @Override
    int floor(int size, int mostParts) {
        int branches = Math.min(mostParts, Answers.mostParts(space.pegs()) - 1);
        int total = 0;
        int found = 1;
        for (int left = size; left > 0; left -= found, found *= branches) {
            total += left;
        }
        return total;
    }

    /**
     * Returns a lower bound on the total of guesses. At best the guess itself is found in one guess, one code of each
     * other part in two, and every remaining code in three.
     */
    @Override
    int floorWithGuess(int size, int parts, boolean possible) {
        return 3 * size - parts - (possible ? 1 : 0);
    }
}
