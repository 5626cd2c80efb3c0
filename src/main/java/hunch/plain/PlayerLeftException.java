package hunch.plain;

import hunch.base.Message;
import java.util.Optional;

/** Thrown when the player types {@code quit} or the input ends, to leave whichever prompt was waiting. */
public final class PlayerLeftException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Optional<Message> reason;

    public PlayerLeftException() {
        this.reason = Optional.empty();
    }

    PlayerLeftException(Message reason) {
        this.reason = Optional.of(reason);
    }

    /** Returns the message to show if the input ended abnormally. */
    Optional<Message> reason() {
        return reason;
    }
}
