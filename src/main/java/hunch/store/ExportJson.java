package hunch.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import hunch.base.Message;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An export file: all the player's data as one JSON object. Each round and each card takes one line. */
record ExportJson(
        String format,
        long version,

        @JsonSetter(nulls = Nulls.SET) @JsonSerialize(using = ExportJson.OnOneLine.class) @Nullable
        Settings settings,

        @JsonSetter(nulls = Nulls.SET) @JsonSerialize(using = ExportJson.OnOneLine.class) @Nullable
        ScoresJson scores,

        @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonSerialize(contentUsing = ExportJson.OnOneLine.class)
        List<Entry> saves,

        @JsonSerialize(contentUsing = ExportJson.OnOneLine.class)
        List<Entry> history,

        @JsonSetter(nulls = Nulls.SET) @JsonSerialize(using = ExportJson.OnOneLine.class) @Nullable
        StateJson state,

        @JsonSetter(nulls = Nulls.SET) @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
        LeagueJson league) {
    static final String FORMAT = "hunch-export";
    static final int MAX_SAVES = 1000;

    /** Creates the parsers for exports. They allow two more levels of nesting, since a round lies two levels down. */
    private static final JsonFactory FACTORY = Json.factory(Json.MAX_DEPTH + 2, HistoryFile.MAX_BYTES);

    /** A saved or finished round, with its line number in the export for use in error messages. */
    @JsonDeserialize(using = EntryReader.class)
    record Entry(@JsonValue RoundJson round, int line) {}

    /** The two fields that identify a file as an export and give its version. */
    private record Header(
            @JsonSetter(nulls = Nulls.AS_EMPTY) String format,
            @JsonSetter(nulls = Nulls.SET) @Nullable Long version) {}

    static final class EntryReader extends JsonDeserializer<Entry> {
        @Override
        public Entry deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            int line = parser.currentTokenLocation().getLineNr();
            return new Entry(context.readValue(parser, RoundJson.class), line);
        }
    }

    static final class OnOneLine extends JsonSerializer<Object> {
        @Override
        public void serialize(Object value, JsonGenerator out, SerializerProvider provider) throws IOException {
            out.writeRawValue(Json.compact(value));
        }
    }

    void write(OutputStream out) throws IOException {
        Json.mapper().writer(Json.listLayout()).writeValue(out, this);
        out.write('\n');
        out.flush();
    }

    /** Reads an export. A fault is reported with the part and the line in which it lies. */
    static ExportJson read(String text) throws IOException {
        try (JsonParser parser = FACTORY.createParser(text)) {
            ExportJson export;
            try {
                export = Json.parse(parser, ExportJson.class);
            } catch (BadDataException bad) {
                checkHeader(text);
                JsonPointer place = parser.getParsingContext().pathAsPointer();
                throw place.matches()
                        ? bad
                        : located(
                                place.getMatchingProperty(),
                                place.tail().getMatchingIndex(),
                                parser.currentTokenLocation().getLineNr(),
                                bad);
            }
            check(new Header(export.format, export.version));
            return export;
        }
    }

    /**
     * Throws if {@code text} is not an export, or comes from a newer release. The player is then told that, instead of
     * the first field that failed to parse.
     */
    private static void checkHeader(String text) throws IOException {
        if (!text.contains(FORMAT)) {
            throw BadDataException.damage("store.import.no-export");
        }
        Header header;
        try (JsonParser parser = FACTORY.createParser(text)) {
            header = Json.parse(parser, Header.class);
        } catch (BadDataException unreadable) {
            return;
        }
        check(header);
    }

    private static void check(Header header) throws BadDataException {
        if (!header.format().equals(FORMAT)) {
            throw BadDataException.damage("store.import.no-export");
        }
        Json.checkVersion(Objects.requireNonNullElse(header.version(), 0L));
    }

    /**
     * Returns an exception that adds to {@code fault} the place in the export where it was found.
     *
     * @param part the name of the top-level field
     * @param index the round's index in that field's list, or negative if the fault is not in a round
     * @param line the line number, or 0 if it is unknown
     */
    static BadDataException located(String part, int index, int line, BadDataException fault) {
        Message cause = line == 0 || fault.reason.key().equals("store.flaw.syntax")
                ? fault.reason
                : Message.of("store.import.at-line", line, fault.reason);
        return index < 0 || !List.of("saves", "history").contains(part)
                ? BadDataException.damage("store.import.in-part", part, cause)
                : BadDataException.damage(
                        part.equals("saves") ? "store.import.in-save" : "store.import.in-round", index + 1, cause);
    }
}
