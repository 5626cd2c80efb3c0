package hunch.play;

import hunch.core.Best;
import hunch.core.Round;
import hunch.store.Recorded;
import java.util.Optional;

/**
 * A finished round as it was recorded.
 *
 * @param best the best that it competes with, which is this round when it set a new one
 * @param code its game code
 */
public record RoundEnding(Round round, Recorded recorded, Optional<Best> best, String code) {
    public boolean newBest() {
        return recorded == Recorded.NEW_BEST;
    }
}
