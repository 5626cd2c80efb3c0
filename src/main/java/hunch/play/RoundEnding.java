package hunch.play;

import hunch.core.Best;
import hunch.core.Round;
import java.util.Optional;

/**
 * A finished round, and what became of it.
 *
 * @param best the best that it competes with, which is this round when it set a new one
 * @param code its game code
 */
public record RoundEnding(Round round, Standing standing, Optional<Best> best, String code) {
    public enum Standing {
        NEW_BEST,
        COUNTED,
        PRACTICE,
        /** Another copy of the program had finished this very round. */
        DUPLICATE,
        NOT_STORED
    }

    public boolean newBest() {
        return standing == Standing.NEW_BEST;
    }
}
