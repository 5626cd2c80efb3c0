package hunch.cli;

import hunch.core.Message;

/** Ends a command early, with the reason for standard error and the exit status. */
final class Stop extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Message reason;
    private final int status;

    private Stop(Message reason, int status) {
        super(reason.key());
        this.reason = reason;
        this.status = status;
    }

    static Stop wrongCall(Message reason) {
        return new Stop(reason, Cli.WRONG_CALL);
    }

    static Stop wrongCall(String key, Object... details) {
        return wrongCall(Message.of(key, details));
    }

    static Stop cannotBeDone(Message reason) {
        return new Stop(reason, Cli.FAILED);
    }

    Message reason() {
        return reason;
    }

    int status() {
        return status;
    }
}
