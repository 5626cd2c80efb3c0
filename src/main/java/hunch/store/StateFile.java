package hunch.store;

import hunch.core.Game;
import hunch.core.State;
import hunch.core.Variant;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads and writes {@code state.json}. */
public final class StateFile {
    final JsonFile<StateJson> file;
    private final SettingsFile settings;

    StateFile(DataFolder folder, SettingsFile settings) {
        this.file = new JsonFile<>(
                folder,
                folder.resolve(DataFolder.STATE),
                JsonFile.IfDamaged.SET_ASIDE,
                text -> Json.read(text, StateJson.class));
        this.settings = settings;
    }

    StateJson read() {
        return file.read().orElse(StateJson.EMPTY);
    }

    /** The state, with the last variants that the first release kept in the settings for any game that has none. */
    StateJson withOldVariants() {
        return StateJson.ofVariants(settings.lastVariants()).plus(read());
    }

    /** The variant of a game that was played last, or else the usual one. */
    public <S extends State<S>> Variant<S> lastVariant(Game<S> game) {
        return Optional.ofNullable(withOldVariants().lastVariants().get(game.id()))
                .flatMap(game.variants()::find)
                .orElse(game.variants().usual());
    }

    public void rememberVariant(Variant<?> variant) {
        remember(StateJson.ofVariants(Map.of(variant.gameId(), variant.id())));
    }

    public List<String> lessonsDone() {
        return read().lessonsDone();
    }

    public void rememberLessonDone(String id) {
        remember(StateJson.ofLesson(id));
    }

    /** The drills that were answered, by their positions. */
    public Map<String, DrillMark> drills() {
        return read().drills();
    }

    public void rememberDrill(String position, DrillMark mark) {
        remember(StateJson.ofDrill(position, mark));
    }

    private void remember(StateJson more) {
        try {
            add(more);
        } catch (IOException e) {
            file.folder().notices().cannotWrite(e);
        }
    }

    /** Adds to the state. A file that already holds all of it is not written. */
    void add(StateJson more) throws IOException {
        StateJson known = read();
        if (!known.plus(more).equals(known)) {
            file.update(stored ->
                    Optional.of(Json.indented(stored.orElse(StateJson.EMPTY).plus(more))));
        }
    }
}
