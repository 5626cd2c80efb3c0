package hunch.store;

import hunch.core.Result;
import hunch.core.Round;
import hunch.store.disk.Batch;
import hunch.store.disk.RegularFile;
import hunch.store.json.Flaw;
import hunch.store.json.JsonWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Writes everything into one file, a round a line, leaving out what an import would refuse. For one use. */
final class Export {
    private final Home home;
    private final Tally tally;
    private int rounds;
    private int saves;
    private int skipped;

    Export(Home home, Tally tally) {
        this.home = home;
        this.tally = tally;
    }

    Result<Transfer> writeTo(Path file, boolean overwrite) {
        try (Batch batch = home.folder().batch()) {
            if (home.owns(file)) {
                return Result.reject("export.own-file", file.toString());
            }
            if (RegularFile.exists(file) && !overwrite) {
                return Result.reject("export.exists", file.toString());
            }
            batch.addLarge(file, this::write);
            // A long export leaves time for the name to be taken.
            if (RegularFile.exists(file) && !overwrite) {
                return Result.reject("export.exists", file.toString());
            }
            batch.commit();
            return Result.accept(new Transfer(rounds, saves, skipped));
        } catch (IOException e) {
            return Result.reject("export.failed", file.toString(), Notices.cause(e));
        }
    }

    private void write(OutputStream out) throws IOException {
        print(out, "{\n\"format\": \"" + ExportReader.FORMAT + "\",\n\"version\": " + Fields.VERSION);
        print(
                out,
                ",\n\"settings\": "
                        + JsonWriter.compact(new SettingsFile(home).read().json()));
        print(out, ",\n\"scores\": " + JsonWriter.compact(tally.scores().json()));
        // Saves first: a round that another copy finishes meanwhile is then in both lists, not in neither.
        print(out, ",\n\"saves\": [");
        for (SaveFile file : new SaveFolder(home).latestFirst()) {
            writeSave(out, file.read());
        }
        print(out, "\n],\n\"history\": [");
        int unusable =
                new HistoryFile(home).readAll(line -> writeRound(out, line)).unusable();
        skipped += unusable;
        print(out, "\n]\n}\n");
    }

    private void writeSave(OutputStream out, Reading<Round> save) throws IOException {
        if (save.value().isEmpty() || saves == Limits.SAVES_EXPORTED) {
            skipped++;
        } else if (!tally.hasEnded(save.value().get())) {
            try {
                printItem(out, saves, HistoryFile.line(save.json()));
                saves++;
            } catch (Flaw flaw) {
                skipped++;
            }
        }
    }

    private void writeRound(OutputStream out, HistoryFile.Line line) throws IOException {
        try {
            home.rounds().verify(line.round());
            printItem(out, rounds, HistoryFile.line(line.json()));
            rounds++;
        } catch (Flaw flaw) {
            skipped++;
        }
    }

    private static void printItem(OutputStream out, int index, String item) throws IOException {
        print(out, index == 0 ? "\n" : ",\n");
        print(out, item);
    }

    private static void print(OutputStream out, String text) throws IOException {
        out.write(text.getBytes(StandardCharsets.US_ASCII));
    }
}
