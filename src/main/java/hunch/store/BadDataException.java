package hunch.store;

import hunch.base.Message;
import java.io.IOException;

/** Says what is wrong with a stored file, or with one line of it. */
final class BadDataException extends IOException {
    private static final long serialVersionUID = 1;

    /** Decides what becomes of a file: only a damaged one is set aside. */
    enum Kind {
        DAMAGED,
        /** Written in a later format. */
        NEWER,
        /** Of a game or a variant that this release lacks. */
        FOREIGN
    }

    final Kind kind;
    final transient Message reason;

    BadDataException(Kind kind, Message reason) {
        super(reason.key());
        this.kind = kind;
        this.reason = reason;
    }

    /** A stack trace is never shown, and making one for each of a million damaged lines would be slow. */
    @Override
    public synchronized Throwable fillInStackTrace() {
        return this;
    }

    static BadDataException damage(String key, Object... details) {
        return new BadDataException(Kind.DAMAGED, Message.of(key, details));
    }

    static BadDataException inField(String name) {
        return damage("store.flaw.field", name);
    }

    static BadDataException largerThan(long bytes) {
        long kibibytes = bytes / 1024;
        return damage("store.flaw.size", kibibytes < 1024 ? kibibytes + " KiB" : kibibytes / 1024 + " MiB");
    }

    static void require(boolean valid, String field) throws BadDataException {
        if (!valid) {
            throw inField(field);
        }
    }
}
