package hunch.games.mastermind.solver;

import java.util.ArrayList;
import java.util.List;

/**
 * The numbers of guesses that a strategy needs against all the codes of a position.
 *
 * @param total the further guesses summed over all the codes, each winning guess included
 * @param worst the most guesses that any one code takes
 * @param distribution element i is the number of codes found with i + 1 further guesses
 */
public record Tally(long total, int worst, List<Integer> distribution) {
    public Tally {
        distribution = List.copyOf(distribution);
    }

    /** The tally of a single code that is guessed at once. */
    static final Tally FOUND = new Tally(1, 1, List.of(1));

    /**
     * Returns the tally for a guess, given the tallies of its {@code parts} and whether it may be the secret itself.
     */
    static Tally ofGuess(boolean possible, List<Tally> parts) {
        List<Integer> distribution = new ArrayList<>(List.of(possible ? 1 : 0));
        for (Tally part : parts) {
            while (distribution.size() <= part.worst) {
                distribution.add(0);
            }
            for (int i = 0; i < part.worst; i++) {
                distribution.set(i + 1, distribution.get(i + 1) + part.distribution.get(i));
            }
        }
        long total = 0;
        for (int i = 0; i < distribution.size(); i++) {
            total += (i + 1L) * distribution.get(i);
        }
        return new Tally(total, distribution.size(), distribution);
    }
}
