package hunch.store.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads one JSON object: whole, or field by field when it is too large to hold. Bad text is a {@link Flaw}. */
public final class JsonReader {
    public static final int MAX_DEPTH = 32;

    private static final int MAX_TOKEN_LENGTH = 1 << 20;

    private static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(MAX_TOKEN_LENGTH)
                    .maxNameLength(MAX_TOKEN_LENGTH)
                    .maxNumberLength(MAX_TOKEN_LENGTH)
                    .build())
            .build();

    private final JsonParser parser;
    private int maxLength;
    private long length;

    private JsonReader(JsonParser parser) {
        this.parser = parser;
    }

    public static JsonObject parse(String text) throws IOException {
        return parseWhole(FACTORY.createParser(text));
    }

    public static JsonObject parse(ByteBuffer utf8) throws IOException {
        try {
            return parseWhole(
                    FACTORY.createParser(utf8.array(), utf8.arrayOffset() + utf8.position(), utf8.remaining()));
        } catch (CharConversionException e) {
            // Jackson takes zero bytes for a sign of UTF-32, and then fails to decode it.
            throw Flaw.damage("store.flaw.no-object");
        }
    }

    private static JsonObject parseWhole(JsonParser parser) throws IOException {
        try (parser) {
            JsonReader reader = new JsonReader(parser).begin();
            JsonObject object = reader.object(Integer.MAX_VALUE);
            reader.end();
            return object;
        }
    }

    /** Stands before the first field of the object in this text, which the caller closes. */
    public static JsonReader open(Reader text) throws IOException {
        return new JsonReader(FACTORY.createParser(text)).begin();
    }

    private JsonReader begin() throws IOException {
        if (advance() == null) {
            throw Flaw.damage("store.flaw.empty");
        }
        return this;
    }

    /** Steps to the value of the next field and gives its name; empty at the end of the object. */
    public Optional<String> nextField() throws IOException {
        if (advance() != JsonToken.FIELD_NAME) {
            return Optional.empty();
        }
        String name = parser.currentName();
        advance();
        return Optional.of(name);
    }

    public boolean atObject() {
        return parser.currentToken() == JsonToken.START_OBJECT;
    }

    public boolean atArray() {
        return parser.currentToken() == JsonToken.START_ARRAY;
    }

    /** Steps to the next item of an array; false at its end. */
    public boolean nextItem() throws IOException {
        return advance() != JsonToken.END_ARRAY;
    }

    /** Makes sure that nothing follows the object. */
    public void end() throws IOException {
        if (advance() != null) {
            throw syntaxMistake(parser.currentTokenLocation());
        }
    }

    /** The line on which the current value begins. */
    public int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    public JsonObject object(int maxLength) throws IOException {
        if (value(maxLength) instanceof JsonObject object) {
            return object;
        }
        throw Flaw.damage("store.flaw.no-object");
    }

    /** The current value, given up as soon as it is sure to take more characters than this. */
    public Json value(int maxLength) throws IOException {
        this.maxLength = maxLength;
        length = 0;
        try {
            return valueAt(1);
        } catch (JsonProcessingException e) {
            throw flaw(e);
        }
    }

    private Json valueAt(int depth) throws IOException {
        count(1);
        return switch (parser.currentToken()) {
            case START_OBJECT -> fields(deeper(depth));
            case START_ARRAY -> items(deeper(depth));
            case VALUE_STRING -> new Json.Text(text());
            case VALUE_NUMBER_INT ->
                parser.getTextLength() <= 18 ? new Json.Whole(parser.getLongValue()) : new Json.Literal(text());
            default -> new Json.Literal(text());
        };
    }

    private JsonObject fields(int depth) throws IOException {
        Map<String, Json> fields = new LinkedHashMap<>();
        while (advance() == JsonToken.FIELD_NAME) {
            String name = text();
            advance();
            fields.put(name, valueAt(depth));
        }
        return new JsonObject(fields);
    }

    private Json.Array items(int depth) throws IOException {
        List<Json> items = new ArrayList<>();
        while (nextItem()) {
            items.add(valueAt(depth));
        }
        return new Json.Array(items);
    }

    private String text() throws IOException {
        String text = parser.getText();
        count(text.length());
        return text;
    }

    private void count(int characters) throws Flaw {
        length += characters;
        if (length > maxLength) {
            throw Flaw.largerThan(maxLength);
        }
    }

    private static int deeper(int depth) throws Flaw {
        if (depth > MAX_DEPTH) {
            throw Flaw.damage("store.flaw.depth", MAX_DEPTH);
        }
        return depth + 1;
    }

    private @Nullable JsonToken advance() throws IOException {
        try {
            return parser.nextToken();
        } catch (JsonProcessingException e) {
            throw flaw(e);
        }
    }

    private Flaw flaw(JsonProcessingException e) {
        if (e instanceof StreamConstraintsException) {
            return Flaw.largerThan(MAX_TOKEN_LENGTH);
        }
        return syntaxMistake(e.getLocation() == null ? parser.currentLocation() : e.getLocation());
    }

    private static Flaw syntaxMistake(JsonLocation place) {
        return Flaw.damage("store.flaw.syntax", place.getLineNr(), place.getColumnNr());
    }
}
