package hunch.store;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.io.function.IOConsumer;

/** One pass over an export, holding a single round at a time. A fault that it finds names its place. */
final class ExportReader {
    static final String FORMAT = "hunch-export";
    static final int MAX_SAVES = 1000;

    /** A round lies two levels down, and may be as deep there as in its own file. */
    private static final JsonFactory FACTORY = Json.factory(Json.MAX_DEPTH + 2);

    private final JsonParser parser;
    private final Map<String, IOConsumer<byte[]>> takers;
    private final ObjectNode header = JsonNodeFactory.instance.objectNode();

    private ExportReader(JsonParser parser, Map<String, IOConsumer<byte[]>> takers) {
        this.parser = parser;
        this.takers = takers;
    }

    /**
     * Returns a checksum of the file, by which a second pass knows that it read the same.
     *
     * @param takers by field; each gets its field's JSON on one line, or that of each round in the two lists
     */
    static long read(Path file, Map<String, IOConsumer<byte[]>> takers) throws IOException {
        if (Disk.hasFile(file) && Files.size(file) > HistoryLog.MAX_BYTES) {
            throw BadDataException.largerThan(HistoryLog.MAX_BYTES);
        }
        try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32());
                JsonParser parser = FACTORY.createParser(in)) {
            return Json.explaining(parser, () -> {
                new ExportReader(parser, takers).readFields();
                return in.getChecksum().getValue();
            });
        } catch (CharConversionException e) {
            throw BadDataException.damage("store.import.no-export");
        }
    }

    private void readFields() throws IOException {
        Json.expectObject(parser, "store.import.no-export");
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            parser.nextToken();
            switch (name) {
                case "history" -> readList(name, "store.import.in-round");
                case "saves" -> readList(name, "store.import.in-save");
                default -> readField(name);
            }
        }
        if (!header.path("format").asText().equals(FORMAT)) {
            throw BadDataException.damage("store.import.no-export");
        }
        Json.expectEnd(parser);
        Json.checkVersion(header);
        BadDataException.require(header.has("history"), "history");
    }

    private void readField(String name) throws IOException {
        int line = line();
        byte[] value;
        try {
            value = Json.copyValue(parser, Json.MAX_FILE_BYTES);
            takers.getOrDefault(name, IOConsumer.noop()).accept(value);
        } catch (BadDataException bad) {
            throw BadDataException.damage("store.import.in-line", line, bad.reason);
        }
        if (name.equals("format") || name.equals("version")) {
            header.set(name, Json.mapper().readTree(value));
        }
        if (name.equals("version")) {
            // At once, so that a newer export is named as such and not by the first thing that changed in it.
            Json.checkVersion(header);
        }
    }

    private void readList(String name, String placeKey) throws IOException {
        if (!parser.isExpectedStartArrayToken()) {
            throw BadDataException.damage("store.import.in-line", line(), BadDataException.inField(name).reason);
        }
        header.putArray(name);
        for (int number = 1; parser.nextToken() != JsonToken.END_ARRAY; number++) {
            int line = line();
            try {
                takers.getOrDefault(name, IOConsumer.noop()).accept(Json.copyValue(parser, RoundJson.MAX_BYTES));
            } catch (BadDataException bad) {
                throw BadDataException.damage(placeKey, number, line, bad.reason);
            }
        }
    }

    private int line() {
        return parser.currentTokenLocation().getLineNr();
    }
}
