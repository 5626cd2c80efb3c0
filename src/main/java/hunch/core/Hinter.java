package hunch.core;

import java.util.List;
import java.util.Optional;

/**
 * Helps during a round. Every game has one; a game whose choices can be graded has a whole {@link Coach}.
 *
 * <p>Hints may take a while, and may be asked for from any thread.
 */
public interface Hinter<S> {
    /** The hints that the player has asked for and that still apply, oldest first. */
    List<Advice> hints(S state);

    /** Why a legal move cannot be the secret, for a player who has asked to be told. It is quick. */
    default Optional<Advice> warning(S state, String move) {
        return Optional.empty();
    }

    /** How a finished round could have been solved, step by step, in a game that has no coach to review it. */
    default List<Message> solution(S state) {
        return List.of();
    }
}
