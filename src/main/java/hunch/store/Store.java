package hunch.store;

import hunch.core.Catalog;
import hunch.core.Message;
import hunch.core.Result;
import hunch.core.Round;
import hunch.core.Setting;
import hunch.store.disk.Folder;
import hunch.store.disk.RealDisk;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Everything that outlasts a sitting. No fault makes a method throw: it queues a notice, and play goes on from memory.
 *
 * <p>Each call looks at the files afresh, so it sees what other copies have written. Any thread may call; the history
 * and the costs are read without holding up the others.
 */
public final class Store {
    private final Home home;
    private final SettingsFile settings;
    private final Ledger ledger;
    private final Recorder recorder;
    private final Saves saves;

    public Store(Path folder, Catalog catalog, Clock clock) {
        this(new Folder(folder, new RealDisk(), clock, Limits.LOCK_WAIT_MILLIS), catalog);
    }

    Store(Folder folder, Catalog catalog) {
        home = new Home(folder, catalog, new Notices(folder.root()));
        HistoryFile history = new HistoryFile(home);
        SaveFolder saveFolder = new SaveFolder(home);
        settings = new SettingsFile(home);
        ledger = new Ledger(home, history, saveFolder);
        recorder = new Recorder(home, history, ledger);
        saves = new Saves(home, saveFolder, history, recorder);
    }

    /** What the player has not been told yet. */
    public List<Message> takeNotices() {
        return home.notices().take();
    }

    public synchronized Settings settings() {
        return settings.current();
    }

    /** The value must be one of the setting's choices. */
    public synchronized void set(Setting setting, String value) {
        if (!setting.choices().contains(value)) {
            throw new IllegalArgumentException(setting + " " + value);
        }
        settings.change(Settings.choice(setting, value));
    }

    public synchronized void rememberVariant(String game, String variant) {
        if (!settings().lastVariant(game).equals(Optional.of(variant))) {
            settings.change(Settings.variantChoice(game, variant));
        }
    }

    public synchronized Scores scores() {
        return recorder.tally().scores();
    }

    public synchronized Dailies dailies() {
        return recorder.tally().dailies();
    }

    public boolean isDailySpent(String game, LocalDate date) {
        return dailies().finished(game, date);
    }

    public synchronized void discard(Round round) {
        if (saved(round).isPresent()) {
            saves.drop(round);
        }
    }

    public Result<Transfer> exportTo(OutputStream out) {
        try {
            Path file = Files.createTempFile("hunch", ".json");
            Result<Transfer> done = exportTo(file, true);
            Files.copy(file, out);
            Files.delete(file);
            return done;
        } catch (IOException e) {
            return Result.reject("export.failed", "-", Notices.cause(e));
        }
    }

    /** The latest few unfinished rounds, the last one saved first. */
    public synchronized List<Round> saves() {
        return saves.latestFirst();
    }

    public synchronized Optional<Round> savedDaily(String game, LocalDate date) {
        return saves.daily(game, date);
    }

    /** What this round's slot holds now. Another copy may have played on, and a daily may be there under another id. */
    public synchronized Optional<Round> saved(Round round) {
        return saves.inSlot(SaveFile.slot(round));
    }

    /** Keeps a round, unless it has ended or its slot holds more moves. */
    public synchronized void save(Round round) {
        if (round.outcome().isEmpty()) {
            saves.save(round);
        }
    }

    /** Keeps a finished round for good, and deletes its save. */
    public synchronized Recorded record(Round round) {
        if (round.outcome().isEmpty()) {
            throw new IllegalArgumentException("unfinished round " + round.id());
        }
        saves.ended(round);
        return recorder.record(round, saves::wasRecordedLongAgo);
    }

    /**
     * Hands over each finished round, in the order in which they were stored.
     *
     * @throws CancellationException when the thread is interrupted
     */
    public History history(Consumer<Round> each) {
        return History.read(home, waitingRounds(), each);
    }

    private synchronized List<Round> waitingRounds() {
        return recorder.waiting();
    }

    /** What the review said the choices of a round cost, by round id. The map is the caller's to change. */
    public Map<String, Double> costs() {
        return new CostsFile(home).costs();
    }

    /** Adds these to the {@link #costs}. */
    public void rememberCosts(Map<String, Double> costs) {
        new CostsFile(home).remember(costs);
    }

    public synchronized Result<Transfer> exportTo(Path file, boolean overwrite) {
        return new Export(home, ledger.tally()).writeTo(file, overwrite);
    }

    public synchronized Result<Transfer> importFrom(Path file) {
        return new Import(home, ledger, file).run();
    }

    /** Moves the results to a new backup folder, which is returned. Settings and saves stay. */
    public synchronized Result<Path> reset() {
        try {
            return results().isEmpty()
                    ? Result.reject("store.nothing-to-reset")
                    : home.folder().locked(this::backUpResults);
        } catch (IOException e) {
            return Result.reject("store.reset-failed", home.folder().root().toString(), Notices.cause(e));
        }
    }

    private Result<Path> backUpResults() throws IOException {
        List<Path> results = results();
        if (results.isEmpty()) {
            return Result.reject("store.nothing-to-reset");
        }
        Path backup = home.folder().backUp(results);
        recorder.forget();
        return Result.accept(backup);
    }

    /** The history comes last: after a kill half way, the rest is rebuilt from it and nothing was reset. */
    private List<Path> results() {
        return Stream.of(Home.COSTS, Home.SUMMARY, Home.SCORES, Home.HISTORY)
                .map(home::resolve)
                .filter(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS))
                .toList();
    }
}
