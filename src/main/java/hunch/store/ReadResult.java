package hunch.store;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;

/**
 * What was found in a stored file.
 *
 * @param json the file as it stands, unknown fields and all; only a version when there was nothing to believe
 * @param writable false when the file must be left as it is
 */
record ReadResult<T>(Optional<T> value, ObjectNode json, boolean writable) {
    static <T> ReadResult<T> nothing(boolean writable) {
        return new ReadResult<>(Optional.empty(), blank(), writable);
    }

    static ObjectNode blank() {
        return JsonNodeFactory.instance.objectNode().put("version", Json.VERSION);
    }
}
