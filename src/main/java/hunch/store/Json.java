package hunch.store;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import com.fasterxml.jackson.databind.type.LogicalType;
import hunch.base.Message;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes JSON with one shared Jackson mapper, and turns Jackson's exceptions into messages for the player.
 * The output is printable ASCII, which is safe on any terminal.
 */
public final class Json {
    static final int VERSION = 1;
    static final int MAX_DEPTH = 32;
    static final int MAX_FILE_BYTES = 1 << 20;

    private static final ObjectMapper MAPPER = JsonMapper.builder(factory(MAX_DEPTH, MAX_FILE_BYTES))
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .withCoercionConfig(
                    LogicalType.Textual,
                    text -> text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .addModule(new SimpleModule()
                    .addDeserializer(long.class, new WholeNumbers())
                    .addDeserializer(Long.class, new WholeNumbers())
                    .addDeserializer(LocalDate.class, new Dates())
                    .addSerializer(LocalDate.class, ToStringSerializer.instance))
            .build();

    record VersionOnly(long version) {}

    /** Reads a date such as {@code 2026-12-25}. Refuses a year with more than four digits. */
    private static final class Dates extends JsonDeserializer<LocalDate> {
        @Override
        public LocalDate deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            try {
                if (parser.getTextLength() == "2026-12-25".length()) {
                    return LocalDate.parse(parser.getText());
                }
            } catch (DateTimeException e) { // It is refused below.
            }
            throw BadDataException.damage("store.flaw.date");
        }
    }

    /**
     * Reads a whole number that is not negative. Accepts {@code "1"}, as people type it, and {@code 1.0}, as other
     * programs write it, but refuses {@code 1.5}, which Jackson would read as 1.
     */
    private static final class WholeNumbers extends JsonDeserializer<Long> {
        @Override
        public Long deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            if (parser.hasToken(JsonToken.VALUE_NUMBER_INT) && parser.getLongValue() >= 0) {
                return parser.getLongValue();
            }
            return parser.getText().matches("[0-9]{1,18}(\\.0+)?")
                    ? new BigDecimal(parser.getText()).longValueExact()
                    : context.<Long>reportInputMismatch(this, "not a whole number");
        }
    }

    /** Escapes DEL, the one control code that Jackson would write as it is. */
    private static final class EscapingDelete extends CharacterEscapes {
        private static final long serialVersionUID = 1;
        private final int[] codes = standardAsciiEscapesForJSON();

        EscapingDelete() {
            codes[0x7F] = ESCAPE_STANDARD;
        }

        @Override
        public int[] getEscapeCodesForAscii() {
            return codes;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int character) {
            return null;
        }
    }

    private Json() {}

    static JsonFactory factory(int maxDepth, int maxLength) {
        return new JsonFactoryBuilder()
                .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
                .enable(StreamReadFeature.USE_FAST_BIG_NUMBER_PARSER)
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.AUTO_CLOSE_CONTENT)
                .highestNonEscapedChar('~')
                .characterEscapes(new EscapingDelete())
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(maxDepth)
                        .maxStringLength(maxLength)
                        .maxNameLength(maxLength)
                        .maxNumberLength(MAX_FILE_BYTES)
                        .build())
                .build();
    }

    static ObjectMapper mapper() {
        return MAPPER;
    }

    /**
     * Parses and checks the text of a stored file or of one history line. A newer version is reported before any other
     * fault, since a newer format may have other fields.
     */
    static <T extends StoredFile> T read(String text, Class<T> type) throws IOException {
        T value;
        try {
            value = parse(text, type);
        } catch (BadDataException e) {
            checkVersion(parse(text, VersionOnly.class).version());
            throw e;
        }
        check(value);
        return value;
    }

    static void check(StoredFile value) throws BadDataException {
        checkVersion(value.version());
        value.check();
    }

    static <T> T parse(String text, Class<T> type) throws IOException {
        try (JsonParser parser = MAPPER.createParser(text)) {
            return parse(parser, type);
        }
    }

    /** Parses one JSON object, and refuses any content after it. */
    static <T> T parse(JsonParser parser, Class<T> type) throws IOException {
        return explaining(parser, () -> {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw BadDataException.damage(parser.hasCurrentToken() ? "store.flaw.no-object" : "store.flaw.empty");
            }
            T value = MAPPER.readValue(parser, type);
            if (parser.nextToken() != null) {
                throw syntaxMistake(parser.currentTokenLocation());
            }
            return value;
        });
    }

    static <T> T bind(JsonNode json, Class<T> type) throws IOException {
        try (JsonParser parser = MAPPER.treeAsTokens(json)) {
            return explaining(parser, () -> MAPPER.readValue(parser, type));
        }
    }

    static void checkVersion(long version) throws BadDataException {
        if (version > VERSION) {
            throw new BadDataException(BadDataException.Kind.NEWER, Message.of("store.flaw.newer", version));
        }
        BadDataException.require(version == VERSION, "version");
    }

    /** Runs {@code steps}, and turns Jackson's exceptions into a {@link BadDataException} that a player can read. */
    private static <T> T explaining(JsonParser parser, IOSupplier<T> steps) throws IOException {
        try {
            return steps.get();
        } catch (CharConversionException | NumberFormatException e) {
            throw syntaxMistake(parser.currentLocation());
        } catch (JsonProcessingException e) {
            Throwable cause = e instanceof JsonMappingException && e.getCause() != null ? e.getCause() : e;
            if (cause instanceof BadDataException bad) {
                throw bad;
            }
            if (cause instanceof StreamConstraintsException) {
                throw parser.getParsingContext().getNestingDepth() > MAX_DEPTH
                        ? BadDataException.damage("store.flaw.depth", MAX_DEPTH)
                        : BadDataException.largerThan(MAX_FILE_BYTES);
            }
            if (e instanceof JsonMappingException mismatch && !(cause instanceof JsonParseException)) {
                throw wrongField(mismatch);
            }
            throw syntaxMistake(Objects.requireNonNullElse(e.getLocation(), parser.currentLocation()));
        }
    }

    /** Returns an exception that names the record field at fault. It never names a map key, which can be any text. */
    private static BadDataException wrongField(JsonMappingException mismatch) {
        return mismatch.getPath().stream()
                .filter(step -> step.getFieldName() != null && !(step.getFrom() instanceof Map))
                .reduce((outer, inner) -> inner)
                .map(step -> BadDataException.inField(step.getFieldName()))
                .orElseGet(() -> BadDataException.damage("store.flaw.no-object"));
    }

    private static BadDataException syntaxMistake(JsonLocation place) {
        return BadDataException.damage("store.flaw.syntax", place.getLineNr(), place.getColumnNr());
    }

    /** Returns {@code value}, a record, list or map, as one line of JSON. */
    public static String compact(Object value) {
        return text(value, null);
    }

    /** Returns {@code value} as indented JSON that ends with a line break. */
    static String indented(Object value) {
        return text(value, layout("  ")) + "\n";
    }

    /** Returns {@code value} as JSON in which each field and each item of a list starts a line. */
    static String listed(Object value) {
        return text(value, listLayout()) + "\n";
    }

    static DefaultPrettyPrinter listLayout() {
        return layout("").withArrayIndenter(new DefaultIndenter("", "\n"));
    }

    private static DefaultPrettyPrinter layout(String indent) {
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withObjectEmptySeparator("")
                .withArrayEmptySeparator("");
        return new DefaultPrettyPrinter(separators).withObjectIndenter(new DefaultIndenter(indent, "\n"));
    }

    private static String text(Object value, @Nullable DefaultPrettyPrinter layout) {
        try {
            return MAPPER.writer(layout).writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException("records and trees can always be written", e);
        }
    }
}
