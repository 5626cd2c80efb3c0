package hunch.store;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The file of the {@link State}, with what this sitting could not write to it. */
final class StateFile {
    final JsonFile<State> file;
    private State unwritten = State.EMPTY;

    StateFile(DataFolder folder) {
        file = new JsonFile<>(folder, folder.resolve(DataFolder.STATE), JsonFile.IfDamaged.SET_ASIDE, State::read);
    }

    State current() {
        return file.read().value().orElse(State.EMPTY).plus(unwritten);
    }

    void remember(State more) {
        try {
            if (!current().plus(more).equals(current())) {
                write(more);
            }
        } catch (IOException e) {
            file.folder().notices().cannotWrite(e);
        }
    }

    void write(State more) throws IOException {
        unwritten = unwritten.plus(more);
        if (file.update(stored -> text(stored, stored.json(), unwritten))) {
            unwritten = State.EMPTY;
        }
    }

    /** Adds what an export remembers, and its unknown fields. The last variants that are known here stay. */
    void fill(FileBatch batch, State imported, ObjectNode json, State knownHere) throws IOException {
        file.update(batch, stored -> {
            ObjectNode filled = stored.json().deepCopy();
            json.properties().forEach(field -> filled.putIfAbsent(field.getKey(), field.getValue()));
            Map<String, String> variants = new LinkedHashMap<>(imported.lastVariants());
            variants.replaceAll(knownHere.lastVariants()::getOrDefault);
            return text(stored, filled, imported.plus(State.ofVariants(variants)));
        });
    }

    private static Optional<String> text(ReadResult<State> stored, ObjectNode base, State more) throws IOException {
        String text = Json.indented(
                Json.overlay(base, stored.value().orElse(State.EMPTY).plus(more)));
        return text.equals(Json.indented(stored.json())) ? Optional.empty() : Optional.of(text);
    }
}
