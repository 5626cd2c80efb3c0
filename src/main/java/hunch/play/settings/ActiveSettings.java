package hunch.play.settings;

import hunch.core.Setting;
import hunch.store.Store;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The settings in force. A flag overrides its setting until the player changes that setting. */
public final class ActiveSettings {
    private final Store store;
    /** The values chosen in this run by flags or by the player. They apply even if the file cannot be written. */
    private final Map<Setting, String> chosen = new ConcurrentHashMap<>();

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
}
