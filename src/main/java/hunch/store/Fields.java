package hunch.store;

import hunch.core.Message;
import hunch.store.json.Flaw;
import hunch.store.json.JsonObject;
import java.time.DateTimeException;
import java.time.LocalDate;

/** The fields that several files share. */
final class Fields {
    static final int VERSION = 1;

    /** What every file and line starts from. */
    static final JsonObject VERSIONED = JsonObject.EMPTY.with("version", VERSION);

    private static final int DATE_LENGTH = "2026-12-25".length();

    private Fields() {}

    static void checkVersion(JsonObject json) throws Flaw {
        long version = json.whole("version", Long.MAX_VALUE);
        if (version > VERSION) {
            throw new Flaw(Flaw.Kind.NEWER, Message.of("store.flaw.newer", version));
        }
        if (version < VERSION) {
            throw Flaw.inField("version");
        }
    }

    /** Reads 2026-12-25 by hand, since {@code LocalDate.parse} loads dozens of classes at start-up. */
    static LocalDate date(String text, String field) throws Flaw {
        if (text.length() != DATE_LENGTH || text.charAt(4) != '-' || text.charAt(7) != '-') {
            throw Flaw.inField(field);
        }
        try {
            return LocalDate.of(
                    Integer.parseUnsignedInt(text, 0, 4, 10),
                    Integer.parseUnsignedInt(text, 5, 7, 10),
                    Integer.parseUnsignedInt(text, 8, 10, 10));
        } catch (NumberFormatException | DateTimeException e) {
            throw Flaw.inField(field);
        }
    }
}
