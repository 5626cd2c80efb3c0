package hunch.core;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** What a game's rules add so that people can challenge one another and play matches. */
public interface Multiplayer<S> {
    /** The variant at which a match is played when this one is asked for. */
    default String matchVariant(String variant) {
        return variant;
    }

    /** What a finished round counts in a match. The game's {@link Goal} says whether more or less is better. */
    int matchScore(S finished);

    /** The turns in a round, after each of which the keyboard changes hands; 0 where a round is played in one go. */
    default int turns(String variant) {
        return 0;
    }

    /** What each finished turn scored. */
    default List<Integer> turnScores(S state) {
        return List.of();
    }

    /** Empty in a game without a secret. */
    default Optional<SecretDraw> secretDraw() {
        return Optional.empty();
    }

    /** Recognises the seeds that give a secret. */
    interface SecretDraw {
        /** The test may be tried on millions of seeds, so it should be quick to say no. The secret is a legal one. */
        Predicate<SeededRandom> giving(String variant, String secret);
    }
}
