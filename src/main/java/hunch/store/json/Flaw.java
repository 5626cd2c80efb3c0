package hunch.store.json;

import hunch.core.Message;
import java.io.IOException;

/** Why something that was read cannot be believed. */
public final class Flaw extends IOException {
    private static final long serialVersionUID = 1;

    /** Decides what becomes of the file: only a damaged one is set aside. */
    public enum Kind {
        DAMAGED,
        /** Written in a later format. */
        NEWER,
        /** Of a game or a variant that this release lacks. */
        FOREIGN
    }

    private final Kind kind;
    private final transient Message reason;

    public Flaw(Kind kind, Message reason) {
        super(reason.key());
        this.kind = kind;
        this.reason = reason;
    }

    public static Flaw damage(String key, Object... details) {
        return new Flaw(Kind.DAMAGED, Message.of(key, details));
    }

    public static Flaw inField(String name) {
        return damage("store.flaw.field", name);
    }

    public static Flaw largerThan(long bytes) {
        long kibibytes = bytes / 1024;
        return damage("store.flaw.size", kibibytes < 1024 ? kibibytes + " KiB" : kibibytes / 1024 + " MiB");
    }

    public Kind kind() {
        return kind;
    }

    public Message reason() {
        return reason;
    }

    /** A file may hold millions of bad lines, and nobody reads their stack traces. */
    @Override
    public synchronized Throwable fillInStackTrace() {
        return this;
    }
}
