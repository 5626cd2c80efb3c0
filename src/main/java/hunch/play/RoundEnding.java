package hunch.play;

import hunch.core.Best;
import hunch.core.Message;
import hunch.core.Round;
import java.util.Optional;

/**
 * A finished round, and what became of it.
 *
 * @param best the best that it competes with, which is this round when it set a new one
 * @param code its game code
 * @param levelNews the level to which it moved the player, or how near it brought the next
 */
public record RoundEnding(
        Round round, Standing standing, Optional<Best> best, String code, Optional<Message> levelNews) {
    public RoundEnding(Round round, Standing standing, Optional<Best> best, String code) {
        this(round, standing, best, code, Optional.empty());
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

    RoundEnding with(Optional<Message> news) {
        return new RoundEnding(round, standing, best, code, news);
    }
}
