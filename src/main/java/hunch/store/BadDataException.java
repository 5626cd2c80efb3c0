package hunch.store;

import hunch.base.Message;
import java.io.IOException;

/** Thrown when a stored file, or one line of it, holds data that this release cannot use. */
final class BadDataException extends IOException {
    private static final long serialVersionUID = 1;

    /** The reason why the data cannot be used. Only a damaged file is ever set aside. */
    enum Kind {
        DAMAGED,
        /** The data was written in a later format. */
        NEWER,
        /** The data belongs to a game or a variant that this release lacks. */
        FOREIGN
    }

    final Kind kind;
    final transient Message reason;

    BadDataException(Kind kind, Message reason) {
        super(reason.key());
        this.kind = kind;
        this.reason = reason;
    }

    /** Records no stack trace: none is ever shown, and making one for each of a million damaged lines is slow. */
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
