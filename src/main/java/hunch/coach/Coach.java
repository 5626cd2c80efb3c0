package hunch.coach;

import hunch.base.SeededRandom;
import java.util.List;
import java.util.Optional;

/** A game's coach. It evaluates positions only from what the player has seen, never from the secret. */
public interface Coach<S> {
    /**
     * Returns a study of {@code state}. This is quick, because the work is done when the study's methods are called.
     */
    Study study(S state);

    /** Returns every habit that this coach can detect. */
    List<Habit> habits();

    /** Returns moves that lead from {@code start} to a position worth drilling, or empty if the coach makes none up. */
    default Optional<List<String>> movesToDrill(S start, SeededRandom random) {
        return Optional.empty();
    }
}
