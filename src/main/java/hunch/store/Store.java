package hunch.store;

import hunch.base.Message;
import hunch.core.Catalog;
import hunch.core.Round;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/**
 * The entry point to all data that Hunch keeps between runs. A fault in a file never makes a method throw: it becomes a
 * notice for the player, and play goes on.
 *
 * <p>Each call looks at the files afresh, so it sees what other processes have written. A store is thread-safe, and
 * creating one touches no file.
 */
public final class Store {
    private static final Duration LOCK_PATIENCE = Duration.ofSeconds(10);

    final DataFolder folder;
    final Catalog catalog;
    private final SettingsFile settings;
    private final StateFile state;
    private final History history;
    private final Saves saves;
    private final CostCache costs;
    private final LeagueFile league;

    public Store(Path folder, Catalog catalog, Clock clock) {
        this(new DataFolder(folder, new Disk(), clock, LOCK_PATIENCE), catalog);
    }

    Store(DataFolder folder, Catalog catalog) {
        this.folder = folder;
        this.catalog = catalog;
        this.settings = new SettingsFile(folder, catalog);
        this.state = new StateFile(folder, settings);
        this.history = new History(folder, catalog, state);
        this.saves = new Saves(folder, catalog, history);
        this.costs = new CostCache(folder);
        this.league = new LeagueFile(folder);
    }

    public SettingsFile settings() {
        return settings;
    }

    public StateFile state() {
        return state;
    }

    public History history() {
        return history;
    }

    public Saves saves() {
        return saves;
    }

    public CostCache costs() {
        return costs;
    }

    public LeagueFile league() {
        return league;
    }

    /** Adds a finished round to the history, updates the bests, and then deletes the round's save. */
    public RoundAdded record(Round round) {
        if (round.outcome().isEmpty()) {
            throw new IllegalArgumentException("unfinished round " + round.id());
        }
        saves.stopWaiting(round);
        return history.add(round, saves::delete);
    }

    /** Tries once more to write the rounds that could not be written before. Notices count those that are lost. */
    public void flush() {
        history.flush(saves::delete);
        saves.flush();
    }

    /** Returns the messages about file problems that the player has not been shown yet, and clears them. */
    public List<Message> takeNotices() {
        return folder.notices().take();
    }

    /** Returns whether a history file or a scores file exists. Reads neither. */
    public boolean hasResults() {
        return Stream.of(DataFolder.HISTORY, DataFolder.SCORES)
                .map(folder::resolve)
                .anyMatch(Files::exists);
    }
}
