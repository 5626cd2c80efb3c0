package hunch.store;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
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
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.type.LogicalType;
import hunch.core.Message;
import java.io.ByteArrayOutputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.output.ThresholdingOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * The one mapper, and what its exceptions mean to a player. It writes printable ASCII, which is safe on any terminal.
 */
final class Json {
    static final int VERSION = 1;
    static final int MAX_DEPTH = 32;
    static final int MAX_FILE_BYTES = 1 << 20;

    private static final ObjectMapper MAPPER = JsonMapper.builder(factory(MAX_DEPTH))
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
            .withConfigOverride(ArrayNode.class, arrays -> arrays.setMergeable(false))
            .addModule(new SimpleModule()
                    .addDeserializer(long.class, new WholeNumbers())
                    .addDeserializer(Long.class, new WholeNumbers()))
            .build();

    private record Versioned(long version) {}

    /** People put numbers in quotes, and other programs write 1 as 1.0. Jackson would also take 1.5 for 1. */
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

    /** The one control code that Jackson takes for printable ASCII. */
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

    static JsonFactory factory(int maxDepth) {
        return new JsonFactoryBuilder()
                .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
                .enable(StreamReadFeature.USE_FAST_BIG_NUMBER_PARSER)
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.AUTO_CLOSE_CONTENT)
                .highestNonEscapedChar('~')
                .characterEscapes(new EscapingDelete())
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(maxDepth)
                        .maxStringLength(MAX_FILE_BYTES)
                        .maxNameLength(MAX_FILE_BYTES)
                        .maxNumberLength(MAX_FILE_BYTES)
                        .build())
                .build();
    }

    static ObjectMapper mapper() {
        return MAPPER;
    }

    /** Reads bytes that hold one JSON object and nothing else. */
    static <T> T read(byte[] bytes, Class<T> type) throws IOException {
        try (JsonParser parser = MAPPER.createParser(bytes)) {
            return explaining(parser, () -> {
                expectObject(parser, "store.flaw.no-object");
                T value = MAPPER.readValue(parser, type);
                expectEnd(parser);
                return value;
            });
        } catch (CharConversionException e) {
            throw BadDataException.damage("store.flaw.no-object");
        }
    }

    static <T> T bind(JsonNode json, Class<T> type) throws IOException {
        try (JsonParser parser = MAPPER.treeAsTokens(json)) {
            return explaining(parser, () -> MAPPER.readValue(parser, type));
        }
    }

    /** Comes before any other check, since a newer format may have another shape. */
    static void checkVersion(ObjectNode json) throws IOException {
        checkVersion(bind(json, Versioned.class).version());
    }

    static void checkVersion(long version) throws BadDataException {
        if (version > VERSION) {
            throw new BadDataException(BadDataException.Kind.NEWER, Message.of("store.flaw.newer", version));
        }
        BadDataException.require(version == VERSION, "version");
    }

    static LocalDate date(String text) throws BadDataException {
        try {
            if (text.length() == "2026-12-25".length()) {
                return LocalDate.parse(text);
            }
        } catch (DateTimeException e) {
            // Refused below, with the years that have more than four digits.
        }
        throw BadDataException.damage("store.flaw.date");
    }

    static void expectObject(JsonParser parser, String otherwise) throws IOException {
        if (parser.nextToken() != JsonToken.START_OBJECT) {
            throw BadDataException.damage(parser.hasCurrentToken() ? otherwise : "store.flaw.empty");
        }
    }

    static void expectEnd(JsonParser parser) throws IOException {
        if (parser.nextToken() != null) {
            throw syntaxMistake(parser.currentTokenLocation());
        }
    }

    /** Takes some steps with a parser, and turns Jackson's complaints into the player's. */
    static <T> T explaining(JsonParser parser, IOSupplier<T> steps) throws IOException {
        try {
            return steps.get();
        } catch (CharConversionException | NumberFormatException e) {
            throw syntaxMistake(parser.currentLocation());
        } catch (JsonProcessingException e) {
            Throwable cause = e instanceof JsonMappingException && e.getCause() != null ? e.getCause() : e;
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

    /** Names a field of one of the records, and never a map's key, which could be any text. */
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

    /** A copy of the JSON with this value's fields laid over it at every depth, so that unknown fields survive. */
    static ObjectNode overlay(ObjectNode json, Object value) throws IOException {
        return MAPPER.readerForUpdating(json.deepCopy()).readValue(MAPPER.<JsonNode>valueToTree(value));
    }

    /** The parser's current value on one line, given up as soon as it is past the limit. */
    static byte[] copyValue(JsonParser parser, int maxBytes) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator copy = MAPPER.createGenerator(limited(bytes, maxBytes))) {
            return explaining(parser, () -> {
                copy.copyCurrentStructureExact(parser);
                copy.flush();
                return bytes.toByteArray();
            });
        }
    }

    static OutputStream limited(OutputStream out, int maxBytes) {
        IOConsumer<ThresholdingOutputStream> refuse = full -> {
            throw BadDataException.largerThan(maxBytes);
        };
        return new ThresholdingOutputStream(maxBytes, refuse, any -> out);
    }

    static String compact(Object value) {
        return text(value, null);
    }

    /** For people to read, with a last line end. */
    static String indented(Object value) {
        return text(value, layout("  ")) + "\n";
    }

    static DefaultPrettyPrinter layout(String indent) {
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
