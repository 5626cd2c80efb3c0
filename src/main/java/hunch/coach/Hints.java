package hunch.coach;

import hunch.base.Message;
import hunch.base.Result;
import java.util.List;
import java.util.Optional;

/** The help that a game gives during a round. A method may take a while, and may be called from any thread. */
public interface Hints<S> {
    /** The hints that the player has asked for and that still apply, oldest first. */
    List<Hint> given(S state);

    /** What the next hint would bring, or why none is left. It must be quick, and must not depend on the secret. */
    Result<Message> offer(S state);

    /** Why a legal move cannot be the secret, for a player who has turned warnings on. It must be quick. */
    default Optional<Hint> warning(S state, String move) {
        return Optional.empty();
    }

    /** How a finished round could have been solved, step by step. A game without a coach shows this as its review. */
    default List<Message> solution(S state) {
        return List.of();
    }
}
