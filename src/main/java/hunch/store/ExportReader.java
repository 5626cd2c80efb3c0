package hunch.store;

import hunch.store.disk.Encoding;
import hunch.store.disk.RegularFile;
import hunch.store.json.Flaw;
import hunch.store.json.Json;
import hunch.store.json.JsonObject;
import hunch.store.json.JsonReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/** One pass over an export, holding a single round at a time. A {@link Flaw} that it throws names its place. */
final class ExportReader {
    static final String FORMAT = "hunch-export";

    /** Takes the parts of an export as they come. */
    interface Parts {
        void round(JsonObject json) throws IOException;

        default void save(JsonObject json) throws IOException {}

        default void settings(JsonObject json) throws IOException {}

        default void scores(JsonObject json) throws IOException {}
    }

    private interface Item {
        void take(JsonObject json) throws IOException;
    }

    private final JsonReader reader;
    private final Parts parts;
    private JsonObject header = JsonObject.EMPTY;
    private boolean hasHistory;

    private ExportReader(JsonReader reader, Parts parts) {
        this.reader = reader;
        this.parts = parts;
    }

    /** Returns a checksum of the file, by which a second pass knows that it read the same. */
    static long read(Path file, Parts parts) throws IOException {
        if (!RegularFile.exists(file)) {
            throw new NoSuchFileException(file.toString());
        }
        if (Files.size(file) > Limits.EXPORT_BYTES) {
            throw Flaw.largerThan(Limits.EXPORT_BYTES);
        }
        try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32())) {
            new ExportReader(JsonReader.open(Encoding.reader(in)), parts).readFields();
            return in.getChecksum().getValue();
        }
    }

    private void readFields() throws IOException {
        if (!reader.atObject()) {
            throw Flaw.damage("import.no-export");
        }
        for (Optional<String> name = reader.nextField(); name.isPresent(); name = reader.nextField()) {
            switch (name.get()) {
                case "history" -> {
                    hasHistory = true;
                    readList("history", "import.in-round", parts::round);
                }
                case "saves" -> readList("saves", "import.in-save", parts::save);
                default -> readField(name.get());
            }
        }
        if (!(header.get("format") instanceof Json.Text format && format.value().equals(FORMAT))) {
            throw Flaw.damage("import.no-export");
        }
        reader.end();
        Fields.checkVersion(header);
        if (!hasHistory) {
            throw Flaw.inField("history");
        }
    }

    private void readField(String name) throws IOException {
        int line = reader.line();
        try {
            switch (name) {
                case "settings" -> parts.settings(reader.object(Limits.FILE_BYTES));
                case "scores" -> parts.scores(reader.object(Limits.FILE_BYTES));
                case "format", "version" -> header = header.with(name, reader.value(Limits.LINE_BYTES));
                default -> reader.value(Limits.FILE_BYTES);
            }
        } catch (Flaw flaw) {
            throw Flaw.damage("import.in-line", line, flaw.reason());
        }
        if (name.equals("version")) {
            // At once, so that a newer export is named as such and not by the first thing that changed in it.
            Fields.checkVersion(header);
        }
    }

    private void readList(String name, String placeKey, Item each) throws IOException {
        if (!reader.atArray()) {
            throw Flaw.damage(
                    "import.in-line", reader.line(), Flaw.inField(name).reason());
        }
        for (int number = 1; reader.nextItem(); number++) {
            int line = reader.line();
            try {
                each.take(reader.object(Limits.LINE_BYTES));
            } catch (Flaw flaw) {
                throw Flaw.damage(placeKey, number, line, flaw.reason());
            }
        }
    }
}
