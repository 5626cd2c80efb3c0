package hunch.coach;

import hunch.base.Message;
import hunch.base.Result;
import java.util.List;
import java.util.Optional;

/** The help that a game gives during a round. A method may take a while, and may be called from any thread. */
public interface Hints<S> {
    /** Returns the hints that the player has asked for and that still apply, oldest first. */
    List<Hint> given(S state);

    /**
     * Describes the kind of hint that comes next, or rejects with the reason why none is left. It must be quick, and
     * must not depend on the secret.
     */
    Result<Message> offer(S state);

    /**
     * Returns a warning if the legal {@code move} cannot be the secret. The warning is shown only to a player who has
     * turned warnings on. It must be quick.
     */
    default Optional<Hint> warning(S state, String move) {
        return Optional.empty();
    }

    /** Returns the steps that solve a finished round. A game without a coach shows them in place of a review. */
    default List<Message> solution(S state) {
        return List.of();
    }
}
