package hunch.play.round;

import hunch.base.Message;
import hunch.core.Best;
import hunch.core.Round;
import java.util.Optional;

/**
 * A finished round, and what became of it.
 *
 * @param best the best that it competes with, which is this round when it set a new one
 * @param levelNews the level to which it moved the player, or how near it brought the next
 */
public record RoundEnding(Round round, Standing standing, Optional<Best> best, Optional<Message> levelNews) {
    public enum Standing {
        /** The first result in its variant, which had no best to beat. */
        FIRST,
        NEW_BEST,
        COUNTED,
        PRACTICE,
        /** Another process had finished this very round. */
        DUPLICATE,
        NOT_STORED
    }

    static RoundEnding notStored(Round round) {
        return new RoundEnding(round, Standing.NOT_STORED, Optional.empty(), Optional.empty());
    }

    public boolean newBest() {
        return standing == Standing.NEW_BEST;
    }
}
