package hunch.play.round;

import hunch.base.Message;
import hunch.core.Best;
import hunch.core.Round;
import java.util.Optional;

/**
 * A finished round, with its effect on the player's bests and level.
 *
 * @param best the personal best that the round competes with, which is the round itself if it set a new best
 * @param levelNews a message about the player's new level, or their progress towards the next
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
