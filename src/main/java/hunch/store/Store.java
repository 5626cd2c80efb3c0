package hunch.store;

import hunch.core.Catalog;
import hunch.core.Dailies;
import hunch.core.Message;
import hunch.core.Result;
import hunch.core.Round;
import hunch.core.RoundSummary;
import hunch.core.Setting;
import hunch.core.Transfer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Everything that outlasts a sitting. No fault makes a method throw: it queues a notice, and play goes on from memory.
 *
 * <p>Each call looks at the files afresh, so it sees what other copies have written. Any thread may call. Making a
 * store touches no file.
 */
public final class Store {
    private static final Duration LOCK_PATIENCE = Duration.ofSeconds(10);

    private final StoreParts parts;
    private final Results results;
    private final CostCache costs;
    private final CompletableFuture<Void> goAhead = new CompletableFuture<>();
    private volatile CompletableFuture<Void> reading = CompletableFuture.completedFuture(null);

    public Store(Path folder, Catalog catalog, Clock clock) {
        this(new DataFolder(folder, new Disk(), clock, LOCK_PATIENCE), catalog);
    }

    Store(DataFolder folder, Catalog catalog) {
        parts = StoreParts.of(folder, catalog);
        results = parts.results();
        costs = new CostCache(folder);
    }

    /**
     * Builds the mapper on another thread, which then waits for {@link #startReading}. Until it has read the history,
     * the settings, the state, the scores and the saves answer from their own files alone. Without this call, the first
     * method that needs the history reads it.
     */
    public void prepare() {
        prepare(task -> {
            Thread reader = new Thread(task, "hunch-history");
            reader.setDaemon(true);
            reader.start();
        });
    }

    void prepare(Executor executor) {
        reading = CompletableFuture.runAsync(this::readIndex, executor);
    }

    /** Comes after the first frame, with which a long history would compete for the processor. */
    public void startReading() {
        goAhead.complete(null);
    }

    private void readIndex() {
        Json.mapper().readerFor(RoundJson.class);
        goAhead.join();
        // So that the first move neither waits for these nor holds the lock while they are made.
        List.of(RoundJson.class, State.class).forEach(Json.mapper()::writerFor);
        RoundIndex index = new RoundIndex(parts.catalog());
        try {
            parts.log().readInto(index, entry -> {});
        } catch (IOException e) {
            parts.folder().notices().cannotUse(parts.log().path, e);
        }
        now(() -> results.adopt(index));
    }

    private boolean isReading() {
        return !reading.isDone();
    }

    private synchronized void now(Runnable step) {
        step.run();
    }

    /** Waits outside the monitor, so that the methods which need no history go on answering. */
    private <T> T onceRead(Supplier<T> step) {
        startReading();
        reading.join();
        synchronized (this) {
            return step.get();
        }
    }

    /** What the player has not been told yet. */
    public List<Message> takeNotices() {
        return parts.folder().notices().take();
    }

    public synchronized Settings settings() {
        return parts.settings().current();
    }

    /** The value must be one of the setting's choices. */
    public synchronized void set(Setting setting, String value) {
        if (!setting.choices().contains(value)) {
            throw new IllegalArgumentException(setting + " " + value);
        }
        parts.settings().set(setting, value);
    }

    public synchronized Optional<String> lastVariant(String game) {
        return Optional.ofNullable(parts.wholeState().lastVariants().get(game))
                .filter(variant -> parts.catalog().has(game, variant));
    }

    public synchronized void rememberVariant(String game, String variant) {
        parts.state().remember(State.ofVariants(Map.of(game, variant)));
    }

    public synchronized Set<String> lessonsDone() {
        return Set.copyOf(parts.state().current().lessonsDone());
    }

    public synchronized void rememberLessonDone(String id) {
        parts.state().remember(State.ofLesson(id));
    }

    /** Waits for the history only when the bests have to be rebuilt from it. */
    public Scores scores() {
        if (isReading()) {
            Optional<Scores> stored = results.scoresFile.read().value();
            if (stored.isPresent() || !Files.exists(parts.log().path)) {
                return stored.orElseGet(() -> Scores.none(parts.catalog()));
            }
        }
        return onceRead(results::scores);
    }

    public Dailies dailies() {
        return new Dailies(onceRead(results::dailies));
    }

    /** Whether a go at this daily would be practice: it is finished, or it was before a reset. */
    public boolean isDailySpent(String game, LocalDate date) {
        return onceRead(() -> results.isDailySpent(game, date));
    }

    /** The latest few unfinished rounds, the last one saved first. */
    public synchronized List<Round> saves() {
        return parts.saves().latestFirst(this::keepIfOpen);
    }

    public synchronized Optional<Round> savedDaily(String game, LocalDate date) {
        return parts.saves().named(Saves.dailyName(game, date)).filter(this::keepIfOpen);
    }

    /** Drops a save that a kill, an import or another copy has left behind its finished round. */
    private boolean keepIfOpen(Round round) {
        if (!isKnownToHaveEnded(round)) {
            return true;
        }
        parts.saves().forgetUnwritten(round);
        // While a result is only in memory, its save is all that the disk has of the round.
        if (results.waiting().isEmpty()) {
            parts.saves().delete(round);
        }
        return false;
    }

    private boolean isKnownToHaveEnded(Round round) {
        return !isReading() && results.hasEnded(round);
    }

    /** What is saved of this round now. Another copy may have played on, and a daily may be there under another id. */
    public synchronized Optional<Round> saved(Round round) {
        return parts.saves().named(Saves.name(round));
    }

    /** Keeps a round, unless it has ended or is saved with more moves. Its notes may take 4,096 characters. */
    public synchronized void save(Round round) {
        if (round.notes().length() > RoundJson.MAX_NOTES) {
            throw new IllegalArgumentException("notes of " + round.notes().length() + " characters");
        }
        if (round.outcome().isEmpty() && !isKnownToHaveEnded(round)) {
            parts.saves().save(round, this::isKnownToHaveEnded);
        }
    }

    /** Deletes the save of a round that is dropped unplayed, unless another copy has played it further. */
    public synchronized void discard(Round round) {
        parts.saves().discard(round);
    }

    /** Keeps a finished round for good, and deletes its save. */
    public Recorded record(Round round) {
        if (round.outcome().isEmpty()) {
            throw new IllegalArgumentException("unfinished round " + round.id());
        }
        return onceRead(() -> {
            parts.saves().forgetUnwritten(round);
            return results.record(round, parts.saves()::delete);
        });
    }

    /**
     * Hands over each finished round, in the order in which they were stored. The other methods need not wait for this,
     * nor read the history again after it.
     *
     * @throws CancellationException when the thread is interrupted
     */
    public History history(Consumer<Round> each) {
        RoundIndex index = new RoundIndex(parts.catalog());
        History history = new History(
                parts.log(), index, waitingRounds(), each, parts.folder().notices());
        now(() -> results.adopt(index));
        return history;
    }

    private synchronized List<Round> waitingRounds() {
        return results.waiting();
    }

    /** What the review said of each round, by its id. The map is the caller's to change. */
    public Map<String, RoundSummary> summaries() {
        return costs.summaries();
    }

    /** Adds these to the {@link #summaries}. */
    public void rememberSummaries(Map<String, RoundSummary> fresh) {
        costs.remember(fresh);
    }

    /** Whether an export to this path is one to ask about: it would replace a file, and none of the store's own. */
    public boolean exportWouldReplace(Path file) {
        try {
            return Disk.hasFile(file) && !parts.folder().owns(file);
        } catch (IOException e) {
            return false;
        }
    }

    public Result<Transfer> exportTo(Path file, boolean overwrite) {
        return onceRead(() -> new Exporter(parts).writeTo(file, overwrite));
    }

    /** Flushes the stream and leaves it open. */
    public Result<Transfer> exportTo(OutputStream out) {
        return onceRead(() -> new Exporter(parts).writeTo(out));
    }

    public Result<Transfer> importFrom(Path file) {
        return onceRead(() -> new Importer(parts, file).run());
    }

    /** Whether a {@link #reset} would have anything to move. */
    public boolean hasResults() {
        return !results.files().isEmpty();
    }

    /** Moves the results to a new backup folder, which is returned. Settings, state and saves stay. */
    public Result<Path> reset() {
        Result<Path> nothing = Result.reject("store.nothing-to-reset");
        return onceRead(() -> {
            try {
                results.index();
                return hasResults()
                        ? parts.folder().locked(() -> hasResults() ? Result.accept(results.reset()) : nothing)
                        : nothing;
            } catch (IOException e) {
                return Result.reject("store.reset-failed", parts.folder().root().toString(), Notices.cause(e));
            }
        });
    }
}
