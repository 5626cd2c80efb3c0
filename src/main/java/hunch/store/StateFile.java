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

    /**
     * Returns the stored state. A game that has no last variant there gets the one from {@code settings.json}, where
     * the first release stored it.
     */
    StateJson withOldVariants() {
        return StateJson.ofVariants(settings.lastVariants()).plus(read());
    }

    /** Returns the variant of {@code game} that was played last, or else the game's usual variant. */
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

    /** Returns the player's progress with each answered drill, keyed by the drill's position. */
    public Map<String, DrillMark> drills() {
        return read().drills();
    }

    public void rememberDrill(String position, DrillMark mark) {
        remember(StateJson.ofDrill(position, mark));
    }

    /** Returns whether the player chose the secret of the challenge that has the game code {@code code}. */
    public boolean isChallengeSet(String code) {
        return read().challengesSet().contains(code);
    }

    public void rememberChallengeSet(String code) {
        remember(StateJson.ofChallenge(code));
    }

    private void remember(StateJson more) {
        try {
            add(more);
        } catch (IOException e) {
            file.folder().notices().cannotWrite(e);
        }
    }

    /** Merges {@code more} into the stored state. Writes the file only if that changes something. */
    void add(StateJson more) throws IOException {
        StateJson known = read();
        if (!known.plus(more).equals(known)) {
            file.update(stored ->
                    Optional.of(Json.indented(stored.orElse(StateJson.EMPTY).plus(more))));
        }
    }
}
