package hunch.cli;

import hunch.base.Message;
import hunch.base.Result;

/** Ends a command early, with the reason for standard error and the exit status. */
public final class CommandException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Message reason;
    private final int status;

    private CommandException(Message reason, int status) {
        super(reason.key());
        this.reason = reason;
        this.status = status;
    }

    public static CommandException wrongCall(Message reason) {
        return new CommandException(reason, Cli.WRONG_CALL);
    }

    public static CommandException wrongCall(String key, Object... details) {
        return wrongCall(Message.of(key, details));
    }

    public static CommandException cannotBeDone(Message reason) {
        return new CommandException(reason, Cli.FAILED);
    }

    /** Returns the value of {@code result}, or throws a {@code CommandException} if it is a refusal. */
    public static <T> T unlessRefused(Result<T> result) {
        return result.orElseThrow(CommandException::cannotBeDone);
    }

    Message reason() {
        return reason;
    }

    int status() {
        return status;
    }
}
