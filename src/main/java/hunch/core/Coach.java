package hunch.core;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;

/**
 * Judges positions and moves from what the player saw, never from the secret.
 *
 * <p>A call may take a while. It may come from any thread, and an interrupt ends it with a
 * {@link CancellationException}.
 */
public interface Coach<S> extends Hinter<S> {
    Measure measure(S state);

    /** The expected final result with best play from here; in a finished round, the result itself. */
    Estimate value(S state);

    /** The expected final result when this move is made first and the rest is best play. */
    Estimate valueOf(S state, String move);

    /** The move that a hint gives: the best chance to win first, then the best value. */
    String bestMove(S state);

    /** Whether there is only one move to make, so that there is no choice to grade. */
    default boolean isForced(S state) {
        return false;
    }

    /** The chance to win within the moves left when this one is made first. Only an exact 1 is a certain win. */
    default Estimate chanceToWin(S state, String move) {
        return Estimate.exactly(1);
    }

    /** How many secrets fit what the player knows; empty in a game without one. */
    default OptionalInt possibilities(S state) {
        return OptionalInt.empty();
    }

    /** The reasons behind the figures. A game with none to give needs no tutor of its own. */
    default Tutor<S> tutor() {
        return new Tutor<>() {};
    }

    /** The game with the roles swapped, where it has a secret to find. */
    default Optional<Codebreaker> codebreaker(String variant) {
        return Optional.empty();
    }

    /** What a beginner should learn first, in the order in which to learn it. */
    default List<Lesson<S>> lessons() {
        return List.of();
    }
}
