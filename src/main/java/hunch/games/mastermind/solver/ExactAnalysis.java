package hunch.games.mastermind.solver;

import hunch.coach.Estimate;
import hunch.games.mastermind.Code;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Computes the exact value of a position, and of guesses in it, with a {@link Search}. All calls spend from one
 * {@link Budget}. Not thread-safe.
 */
final class ExactAnalysis {
    private static final double ROUNDING = 1e-9;

    private final Position position;
    private final Symmetry symmetry;
    private final Subset codes;
    private final Search search;
    private final FewestGuesses guesses;
    private final FewestMisses misses;
    private final OptimalChooser chooser;

    ExactAnalysis(Position position, int guessesLeft, Budget budget) {
        SearchSpace space = new SearchSpace(position, budget);
        this.position = position;
        this.symmetry = position.symmetry();
        this.codes = space.subset(position);
        this.search = new Search(space);
        this.guesses = new FewestGuesses(space);
        this.misses = new FewestMisses(space, guessesLeft);
        this.chooser = new OptimalChooser(space, guesses);
    }

    Appraisal appraise() {
        RatedGuess quickest = chooser.best(position, share -> {});
        int fewestMisses = search.cost(misses, codes, symmetry, Search.NO_LIMIT);
        IntPredicate keepsChance =
                guess -> search.costWith(misses, codes, symmetry, guess, fewestMisses + 1) == fewestMisses;
        // If the guess with the fewest expected guesses also has the best chance to win, no other needs checking.
        RatedGuess best = keepsChance.test(quickest.guess())
                ? quickest
                : search.best(guesses, codes, symmetry, keepsChance, share -> {});
        return new Appraisal(average(quickest.cost()), prospect(best.guess(), best.cost(), fewestMisses));
    }

    Prospect prospectOf(Code code) {
        int guess = Packed.of(code);
        return prospect(
                guess,
                search.costWith(guesses, codes, symmetry, guess, Search.NO_LIMIT),
                search.costWith(misses, codes, symmetry, guess, Search.NO_LIMIT));
    }

    /**
     * Returns the guess in {@code among} that needs the fewest guesses on average, or empty if that exceeds
     * {@code most}.
     */
    Optional<Code> cheapest(int[] among, double most) {
        RatedGuess none = new RatedGuess(0, true, (long) Math.floor(most * codes.size() + ROUNDING) + 1);
        RatedGuess best = none;
        // Guesses that are equivalent by symmetry cost the same, so only the lowest of them is searched.
        Set<Integer> classes = new HashSet<>();
        for (int guess : IntStream.of(among).sorted().toArray()) {
            if (classes.add(symmetry.lowestOfClass(guess))) {
                boolean possible = position.contains(guess);
                best = best.orBetter(guess, possible, search.costWith(guesses, codes, symmetry, guess, (int)
                        best.costToBeat(guess, possible)));
            }
        }
        return best.equals(none) ? Optional.empty() : Optional.of(Packed.toCode(best.guess()));
    }

    private Prospect prospect(int guess, long total, int missed) {
        return new Prospect(Packed.toCode(guess), average(total), average(codes.size() - missed));
    }

    private Estimate average(long total) {
        return Estimate.exactly((double) total / codes.size());
    }
}
