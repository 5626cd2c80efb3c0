package hunch.store.json;

import java.util.Collection;
import java.util.List;

/** A JSON value. Immutable. */
public sealed interface Json permits JsonObject, Json.Array, Json.Text, Json.Whole, Json.Literal {
    Literal TRUE = new Literal("true");
    Literal FALSE = new Literal("false");

    record Array(List<Json> items) implements Json {}

    record Text(String value) implements Json {}

    record Whole(long value) implements Json {}

    /** True, false, null, or a number that is no {@code long}, kept as it was spelt so that no digit is lost. */
    record Literal(String spelling) implements Json {}

    static Array texts(Collection<String> texts) {
        return new Array(texts.stream().<Json>map(Text::new).toList());
    }
}
