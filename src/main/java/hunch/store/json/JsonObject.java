package hunch.store.json;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Named values in the order of their file. A getter throws a {@link Flaw} that names the field it cannot read. */
public record JsonObject(Map<String, Json> fields) implements Json {
    public static final JsonObject EMPTY = new JsonObject(Map.of());

    public boolean has(String name) {
        return fields.containsKey(name);
    }

    public @Nullable Json get(String name) {
        return fields.get(name);
    }

    /** The object under this name, or an empty one when there is anything else. */
    public JsonObject child(String name) {
        return get(name) instanceof JsonObject child ? child : EMPTY;
    }

    public JsonObject object(String name) throws Flaw {
        if (get(name) instanceof JsonObject object) {
            return object;
        }
        throw Flaw.inField(name);
    }

    public String text(String name) throws Flaw {
        if (get(name) instanceof Text text) {
            return text.value();
        }
        throw Flaw.inField(name);
    }

    public List<String> texts(String name) throws Flaw {
        if (!(get(name) instanceof Array array)) {
            throw Flaw.inField(name);
        }
        List<String> texts = new ArrayList<>(array.items().size());
        for (Json item : array.items()) {
            if (!(item instanceof Text text)) {
                throw Flaw.inField(name);
            }
            texts.add(text.value());
        }
        return texts;
    }

    /** A whole number from zero up to and including {@code max}. */
    public long whole(String name, long max) throws Flaw {
        long value = get(name) instanceof Whole whole ? whole.value() : looselyWritten(name);
        if (value < 0 || value > max) {
            throw Flaw.inField(name);
        }
        return value;
    }

    /** People put numbers in quotes, and other programs write 1 as 1.0. */
    private long looselyWritten(String name) throws Flaw {
        String spelling = get(name) instanceof Literal literal ? literal.spelling() : text(name);
        if (!spelling.matches("[0-9]{1,18}(\\.0+)?")) {
            throw Flaw.inField(name);
        }
        return new BigDecimal(spelling).longValueExact();
    }

    public boolean flag(String name) throws Flaw {
        String spelling = get(name) instanceof Literal literal ? literal.spelling() : "";
        return switch (spelling) {
            case "true" -> true;
            case "false" -> false;
            default -> throw Flaw.inField(name);
        };
    }

    public JsonObject with(String name, Json value) {
        Map<String, Json> changed = new LinkedHashMap<>(fields);
        changed.put(name, value);
        return new JsonObject(changed);
    }

    public JsonObject with(String name, String text) {
        return with(name, new Text(text));
    }

    public JsonObject with(String name, long number) {
        return with(name, new Whole(number));
    }

    public JsonObject without(String name) {
        Map<String, Json> changed = new LinkedHashMap<>(fields);
        changed.remove(name);
        return new JsonObject(changed);
    }

    /** The fields of both, at every depth. Where both have a value, the other's wins. */
    public JsonObject overlaidWith(JsonObject other) {
        return merge(other, true);
    }

    /** The fields of both, at every depth. Where both have a value, this one's stays. */
    public JsonObject filledFrom(JsonObject other) {
        return merge(other, false);
    }

    private JsonObject merge(JsonObject other, boolean otherWins) {
        Map<String, Json> merged = new LinkedHashMap<>(fields);
        for (Map.Entry<String, Json> field : other.fields.entrySet()) {
            Json own = get(field.getKey());
            if (own instanceof JsonObject inner && field.getValue() instanceof JsonObject otherInner) {
                merged.put(field.getKey(), inner.merge(otherInner, otherWins));
            } else if (own == null || otherWins) {
                merged.put(field.getKey(), field.getValue());
            }
        }
        return new JsonObject(merged);
    }
}
