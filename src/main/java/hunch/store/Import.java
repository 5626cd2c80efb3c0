package hunch.store;

import hunch.core.Result;
import hunch.core.Round;
import hunch.store.disk.Batch;
import hunch.store.disk.Encoding;
import hunch.store.disk.LineFile;
import hunch.store.json.Flaw;
import hunch.store.json.JsonObject;
import hunch.store.json.JsonReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/**
 * Merges an export into the folder, all of it or nothing. For one use.
 *
 * <p>The first pass over the file only checks it, and takes no lock. The second adds its new rounds to a copy of the
 * history, which replaces the old one together with the other changed files.
 */
final class Import {
    private final Home home;
    private final Ledger ledger;
    private final Path file;
    private final HistoryFile history;
    private int rounds;
    private long historyLength;

    Import(Home home, Ledger ledger, Path file) {
        this.home = home;
        this.ledger = ledger;
        this.file = file;
        this.history = new HistoryFile(home);
    }

    Result<Transfer> run() {
        CheckedExport export;
        try {
            export = CheckedExport.read(home, file);
        } catch (Flaw flaw) {
            return Result.reject("import.bad", file.toString(), flaw.reason());
        } catch (IOException e) {
            return Result.reject("import.unreadable", file.toString(), Notices.cause(e));
        }
        try {
            int saves = export.isEmpty() ? 0 : home.folder().locked(() -> merge(export));
            return Result.accept(new Transfer(rounds, saves, export.unprovenBests()));
        } catch (IOException e) {
            return Result.reject("import.failed", home.folder().root().toString(), Notices.cause(e));
        }
    }

    /** Returns how many saves were added. */
    private int merge(CheckedExport export) throws IOException {
        Tally tally = ledger.tally();
        IdSet ids = history.readAll(line -> {}).ids();
        int saves;
        try (Batch batch = home.folder().batch()) {
            batch.addLarge(history.path, out -> writeHistory(out, export, ids, tally.dailies()));
            if (rounds == 0) {
                batch.discard();
            }
            saves = addSaves(batch, export, ids, tally.dailies());
            fill(batch, new SettingsFile(home), Fields.VERSIONED, export.validSettings());
            fill(batch, new ScoresFile(home), tally.scores().json(), export.besideBests());
            batch.commit();
        }
        // The new lines stand after the summary's bookmark, so they are counted like any others.
        ledger.tally();
        return saves;
    }

    private void writeHistory(OutputStream out, CheckedExport export, IdSet ids, Dailies dailies) throws IOException {
        Encoding encoding;
        try (LineFile old = history.open()) {
            encoding = old.encoding();
            historyLength = old.length() == 0 ? 0 : Files.copy(history.path, out);
            out.write(old.missingLineEnd());
        }
        long checksum = ExportReader.read(file, json -> {
            Round round = home.rounds().readFinished(json);
            if (ids.add(round.id())) {
                JsonObject kept = dailies.isRepeatedBy(round) ? json.with("kind", "practice") : json;
                dailies.add(round);
                writeLine(out, encoding.encode(HistoryFile.line(kept) + "\n"));
            }
        });
        if (checksum != export.checksum()) {
            throw Flaw.damage("import.changed");
        }
    }

    private void writeLine(OutputStream out, byte[] line) throws IOException {
        historyLength += line.length;
        if (historyLength > Limits.HISTORY_BYTES) {
            throw Flaw.largerThan(Limits.HISTORY_BYTES);
        }
        out.write(line);
        rounds++;
    }

    private int addSaves(Batch batch, CheckedExport export, IdSet ids, Dailies dailies) throws IOException {
        Set<Path> added = new HashSet<>();
        for (CheckedExport.Save save : export.saves()) {
            Round round = save.round();
            SaveFile slot = new SaveFile(home, SaveFile.slot(round));
            boolean ended = ids.contains(round.id()) || dailies.isRepeatedBy(round);
            if (!ended && hasRoomFor(round, slot.read()) && added.add(slot.path)) {
                batch.add(slot.path, StoredFile.encode(JsonReader.parse(save.text())));
            }
        }
        return added.size();
    }

    /** A save that is here gives way only to the same round played further. */
    private static boolean hasRoomFor(Round round, Reading<Round> slot) {
        if (slot.value().isEmpty()) {
            return slot.writable();
        }
        Round here = slot.value().get();
        return here.deal().equals(round.deal())
                && here.moves().size() < round.moves().size()
                && here.moves().equals(round.moves().subList(0, here.moves().size()));
    }

    private static void fill(Batch batch, StoredFile<?> file, JsonObject ifMissing, JsonObject from)
            throws IOException {
        Reading<?> stored = file.read();
        JsonObject before = ifMissing.overlaidWith(stored.json());
        JsonObject after = before.filledFrom(from);
        if (stored.writable() && !after.equals(before)) {
            batch.add(file.path, StoredFile.encode(after));
        }
    }
}
