package hunch.coach;

import hunch.base.SeededRandom;
import java.util.List;
import java.util.Optional;

/** Judges positions from what the player saw, never from the secret. */
public interface Coach<S> {
    /** Begins a study of a position. This is quick: the work is done when the study is asked something. */
    Study study(S state);

    /** Every habit that a study can name. */
    List<Habit> habits();

    /** The moves that lead from a start to a position worth drilling, in a game that can make such positions up. */
    default Optional<List<String>> movesToDrill(S start, SeededRandom random) {
        return Optional.empty();
    }
}
