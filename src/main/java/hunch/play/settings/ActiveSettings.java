package hunch.play.settings;

import hunch.core.Setting;
import hunch.store.Store;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The settings in force. A flag overrides its setting until the player changes that setting. */
public final class ActiveSettings {
    private final Store store;
    /** What the flags and the player have chosen in this run. It holds even when the file cannot be written. */
    private final Map<Setting, String> chosen = new ConcurrentHashMap<>();

    public ActiveSettings(Store store, Map<Setting, String> flags) {
        this.store = store;
        this.chosen.putAll(flags);
    }

    /** May read the file, so a screen asks once and not for each frame. */
    public String get(Setting setting) {
        String choice = chosen.get(setting);
        return choice != null ? choice : store.settings().get(setting);
    }

    /** Takes effect at once, and is kept. The choice must be one of the setting's. */
    public void change(Setting setting, String choice) {
        chosen.put(setting, choice);
        store.settings().set(setting, choice);
    }
}
