package hunch.games.mastermind.solver;

import java.util.Optional;

/** The guesses needed, summed over all the codes of a subset. */
final class FewestGuesses extends Objective {
    private final SearchSpace space;

    FewestGuesses(SearchSpace space) {
        this.space = space;
    }

    /**
     * A code of the subset that is plainly the best guess, if there is one: it tells all the others apart, or all but
     * a pair. A guess from outside could at best tie with the latter.
     */
    Optional<Choice> obviousChoice(Subset set) {
        int size = set.size();
        if (size > Answers.mostParts(space.pegs()) + 1) {
            return Optional.empty();
        }
        int member = space.bestSplitter(set, 1);
        int parts = space.countParts(set, member);
        return parts >= size - 1
                ? Optional.of(new Choice(space.code(member), true, floorWithGuess(size, parts, true)))
                : Optional.empty();
    }

    @Override
    Bound quickBound(Subset set) {
        Optional<Choice> obvious = obviousChoice(set);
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

    /** The first guess finds one code at most, the second one in each part, the third one in each part of those. */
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

    /** Every code takes three guesses, but for one in each part that takes two, and the guess itself that takes one. */
    @Override
    int floorWithGuess(int size, int parts, boolean possible) {
        return 3 * size - parts - (possible ? 1 : 0);
    }
}
