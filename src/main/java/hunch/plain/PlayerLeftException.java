package hunch.plain;

import hunch.base.Message;
import java.util.Optional;

/** The player is gone: they typed {@code quit}, or the input ended. It unwinds whatever prompt was waiting. */
public final class PlayerLeftException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Optional<Message> reason;

    public PlayerLeftException() {
        this.reason = Optional.empty();
    }

    PlayerLeftException(Message reason) {
        this.reason = Optional.of(reason);
    }

    /** Present where the input ended in a way that needs explaining. */
    Optional<Message> reason() {
        return reason;
    }
}
