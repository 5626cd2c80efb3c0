package hunch.play;

import hunch.core.Best;
import hunch.core.Round;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A finished round, and what became of it.
 *
 * @param best the best that it competes with, which is this round when it set a new one
 * @param code its game code
 * @param newLevel the level to which it moved the player, if it did
 */
public record RoundEnding(Round round, Standing standing, Optional<Best> best, String code, OptionalInt newLevel) {
    public RoundEnding(Round round, Standing standing, Optional<Best> best, String code) {
        this(round, standing, best, code, OptionalInt.empty());
    }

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

    RoundEnding movingTo(int level) {
        return new RoundEnding(round, standing, best, code, OptionalInt.of(level));
    }
}
