package hunch.store;

import hunch.core.Catalog;

/** The files of one home folder, each behind the class that knows it. Making these touches no disk. */
record StoreParts(
        DataFolder folder,
        Catalog catalog,
        SettingsFile settings,
        StateFile state,
        HistoryLog log,
        Results results,
        Saves saves) {
    static StoreParts of(DataFolder folder, Catalog catalog) {
        StateFile state = new StateFile(folder);
        HistoryLog log = new HistoryLog(folder, catalog);
        return new StoreParts(
                folder,
                catalog,
                new SettingsFile(folder, catalog),
                state,
                log,
                new Results(folder, catalog, log, state),
                new Saves(folder, catalog));
    }

    /** The state, with an old settings file's last variants for the games that it has none of. */
    State wholeState() {
        return State.ofVariants(settings.current().lastVariants()).plus(state.current());
    }
}
