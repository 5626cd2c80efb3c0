package hunch.play;

import hunch.core.Round;
import java.util.Optional;

/** Keeps nothing: a match touches nobody's bests, statistics or streak. */
record MatchKeeper(GameCodes codes) implements RoundKeeper {
    @Override
    public void save(Round unfinished) {}

    @Override
    public Optional<Round> playedFurther(Round unfinished) {
        return Optional.empty();
    }

    @Override
    public RoundEnding finish(Round finished) {
        return new RoundEnding(
                finished, RoundEnding.Standing.NOT_STORED, Optional.empty(), codes.encode(finished.deal()));
    }

    @Override
    public boolean allowsHints() {
        return false;
    }
}
