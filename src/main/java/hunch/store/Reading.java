package hunch.store;

import hunch.store.json.JsonObject;
import java.util.Optional;

/**
 * What was found in a stored file.
 *
 * @param json the file as it stands, unknown fields and all; only a version when there was nothing to believe
 * @param writable false when the file must be left as it is
 */
record Reading<T>(Optional<T> value, JsonObject json, boolean writable) {
    static <T> Reading<T> nothing(boolean writable) {
        return new Reading<>(Optional.empty(), Fields.VERSIONED, writable);
    }
}
