package hunch.play.settings;

import hunch.core.Names;
import hunch.core.Setting;
import hunch.store.Store;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The settings in force. A flag overrides its setting until the player changes that setting. */
public final class ActiveSettings {
    private final Store store;
    /** The values chosen in this run by flags or by the player. They apply even if the file cannot be written. */
    private final Map<Setting, String> chosen = new ConcurrentHashMap<>();

    private volatile Optional<String> chosenName = Optional.empty();

    public ActiveSettings(Store store, Map<Setting, String> flags) {
        this.store = store;
        this.chosen.putAll(flags);
    }

    /** Returns the value of {@code setting}. It may read the settings file, so do not call it for every frame. */
    public String get(Setting setting) {
        String choice = chosen.get(setting);
        return choice != null ? choice : store.settings().get(setting);
    }

    /** Applies and stores {@code choice}, which must be one of {@link Setting#choices}. */
    public void change(Setting setting, String choice) {
        chosen.put(setting, choice);
        store.settings().set(setting, choice);
    }

    /** Returns the name that signs share texts, or "". It may read the settings file. */
    public String name() {
        return knownName().orElse("");
    }

    /** Returns whether the player has given a name, or has chosen to have none. */
    public boolean isNameSettled() {
        return knownName().isPresent();
    }

    /** Cleans, applies and stores the name {@code typed}, which may be empty. */
    public void changeName(String typed) {
        String name = Names.clean(typed);
        chosenName = Optional.of(name);
        store.settings().setName(name);
    }

    private Optional<String> knownName() {
        return chosenName.or(store.settings()::name);
    }
}
