package hunch.store;

import hunch.core.Catalog;
import hunch.store.disk.Folder;
import hunch.store.disk.Links;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** What every stored file needs: its folder, the games it may speak of, and a way to tell the player. */
record Home(Folder folder, Catalog catalog, Notices notices) {
    static final String SETTINGS = "settings.json";
    static final String SCORES = "scores.json";
    static final String HISTORY = "history.jsonl";
    static final String SUMMARY = "summary.json";
    static final String COSTS = "costs.json";
    static final String SAVES = "saves";

    Path resolve(String name) {
        return folder.resolve(name);
    }

    RoundFormat rounds() {
        return new RoundFormat(catalog);
    }

    /** Whether writing to this path would harm the store. */
    boolean owns(Path file) throws IOException {
        for (String name : List.of(SETTINGS, SCORES, HISTORY, SUMMARY, COSTS, SAVES, Folder.LOCK)) {
            if (Links.samePlace(file, resolve(name))) {
                return true;
            }
        }
        return Links.samePlace(Links.parent(Links.follow(file)).normalize(), resolve(SAVES));
    }
}
