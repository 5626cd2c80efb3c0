package hunch.store;

import hunch.base.Message;
import hunch.core.Catalog;
import hunch.core.Round;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Parses lines of the history into rounds, and counts the lines that cannot be used. */
final class HistoryLines {
    private final Catalog catalog;
    private long count;
    private int unusable;
    private int damaged;
    private long firstDamaged;
    private Message firstReason = Message.of("store.flaw.no-object");
    private Optional<BadDataException> newer = Optional.empty();

    HistoryLines(Catalog catalog, long linesBefore) {
        this.catalog = catalog;
        this.count = linesBefore;
    }

    void read(String text, BiConsumer<RoundJson, Round> action) throws IOException {
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next();
            count++;
            try {
                if (!line.isBlank()) {
                    RoundJson json = parse(line);
                    action.accept(json, json.toFinished(catalog));
                }
            } catch (BadDataException bad) {
                note(bad);
            }
        }
    }

    private RoundJson parse(String line) throws IOException {
        if (line.length() > RoundJson.MAX_BYTES) {
            throw BadDataException.largerThan(RoundJson.MAX_BYTES);
        }
        // Only the first damaged line needs an exact reason. Later lines that clearly hold no round skip the parser,
        // which would be slow on a million of them.
        if (damaged > 0 && !line.contains("\"version\"") && !line.strip().startsWith("/")) {
            throw BadDataException.damage("store.flaw.no-object");
        }
        return Json.read(line, RoundJson.class);
    }

    private void note(BadDataException bad) {
        if (bad.reason.key().equals("store.flaw.empty")) {
            return;
        }
        unusable++;
        if (bad.kind == BadDataException.Kind.NEWER) {
            newer = Optional.of(bad);
        } else if (bad.kind == BadDataException.Kind.DAMAGED && damaged++ == 0) {
            firstDamaged = count;
            // A line is parsed alone, so the place of a syntax mistake would always be "line 1".
            firstReason = bad.reason.key().equals("store.flaw.syntax") ? firstReason : bad.reason;
        }
    }

    /** Returns the line number of the last line read. */
    long count() {
        return count;
    }

    int unusable() {
        return unusable;
    }

    void report(Notices notices, Path file, int rounds) {
        newer.ifPresent(bad -> notices.cannotUse(file, bad));
        if (damaged > 0) {
            notices.tell(file, "store.damaged-lines", file.toString(), damaged, firstDamaged, firstReason, rounds);
        }
    }
}
