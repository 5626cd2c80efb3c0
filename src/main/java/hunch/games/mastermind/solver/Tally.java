package hunch.games.mastermind.solver;

import java.util.ArrayList;
import java.util.List;

/**
 * How a strategy fares against every code of a position.
 *
 * @param total the further guesses summed over all the codes, each winning guess included
 * @param worst the most that any one code takes
 * @param distribution at index i, how many codes are found with i + 1 further guesses
 */
public record Tally(long total, int worst, List<Integer> distribution) {
    public Tally {
        distribution = List.copyOf(distribution);
    }

    /** One code, guessed at once. */
    static final Tally FOUND = new Tally(1, 1, List.of(1));

    /** The tally of a guess, from those of the parts that it leaves and whether it may be the secret itself. */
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
