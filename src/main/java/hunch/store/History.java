package hunch.store;

import hunch.core.Bests;
import hunch.core.Catalog;
import hunch.core.Round;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The finished rounds, held in memory, and the best scores and played dailies derived from them. Each query first reads
 * the lines that any process has added to the file. The first reads the whole file, and so may take a while.
 */
public final class History {
    final HistoryFile file;
    final JsonFile<ScoresJson> scoresFile;
    private final DataFolder folder;
    private final Catalog catalog;
    private final StateFile state;

    /** The finished rounds that could not be written. They are retried when the next round ends, and at exit. */
    private final List<Round> waiting = new CopyOnWriteArrayList<>();

    private final Object firstRead = new Object();
    private volatile HistoryFile.Contents contents = HistoryFile.Contents.EMPTY;
    private volatile boolean wasRead;

    History(DataFolder folder, Catalog catalog, StateFile state) {
        this.folder = folder;
        this.catalog = catalog;
        this.state = state;
        this.file = new HistoryFile(folder, catalog);
        this.scoresFile = new JsonFile<>(
                folder,
                folder.resolve(DataFolder.SCORES),
                JsonFile.IfDamaged.SET_ASIDE,
                text -> Json.read(text, ScoresJson.class).checked(catalog));
    }

    /** Returns every finished round, in the order in which they were stored. */
    public List<Round> rounds() {
        List<Round> stored = stored().rounds();
        return waiting.isEmpty()
                ? stored
                : Stream.concat(stored.stream(), waiting.stream().filter(round -> !holds(stored, round)))
                        .toList();
    }

    private HistoryFile.Contents stored() {
        if (!wasRead) {
            // A second thread waits here for the first, instead of reading the whole file again.
            synchronized (firstRead) {
                readOn();
                wasRead = true;
            }
        }
        return readOn();
    }

    private HistoryFile.Contents readOn() {
        try {
            HistoryFile.Contents now = file.readOn(contents);
            contents = now;
            return now;
        } catch (IOException e) {
            folder.notices().cannotUse(file.path, e);
            return contents;
        }
    }

    /** Reads the history and returns the best scores. Updates {@code scores.json} if a crash left it out of date. */
    public Bests load() {
        stored();
        mendScores();
        return bests();
    }

    /** Returns the bests of {@code scores.json} and of the history together. */
    public Bests bests() {
        return storedBests().with(stored().bests().stream()).with(waiting);
    }

    /** Returns the best scores without waiting for the history. Until that is read, only {@code scores.json} counts. */
    public Bests bestsSoFar() {
        return wasRead ? bests() : storedBests();
    }

    /** Returns the best scores as JSON text in the format of {@code scores.json}. */
    public String bestsAsJson() {
        return Json.indented(scoresJson());
    }

    ScoresJson scoresJson() {
        Bests bests = bests();
        return scoresFile.read().orElse(ScoresJson.EMPTY).with(bests);
    }

    private Bests storedBests() {
        return scoresFile.read().orElse(ScoresJson.EMPTY).bests(catalog);
    }

    private void mendScores() {
        try {
            if (mended(scoresFile.read()).isPresent() && scoresFile.update(this::mended)) {
                folder.syncFolderOf(scoresFile.path());
            }
        } catch (IOException e) {
            folder.notices().cannotWrite(e);
        }
    }

    /** Returns the new text for {@code scores.json}, or empty if the file is up to date. */
    private Optional<String> mended(Optional<ScoresJson> scores) {
        HistoryFile.Contents stored = stored();
        Bests bests = scores.orElse(ScoresJson.EMPTY).bests(catalog);
        boolean behind = scores.isPresent()
                ? stored.bests().stream().anyMatch(bests::isBeatenBy)
                : !stored.rounds().isEmpty();
        return behind
                ? Optional.of(Json.indented(scores.orElse(ScoresJson.EMPTY).with(bests.with(stored.bests().stream()))))
                : Optional.empty();
    }

    /** Returns whether {@code round} is one of the finished rounds. */
    public boolean holds(Round round) {
        return holds(rounds(), round);
    }

    /** Returns whether the player has finished this daily, even before a reset. Playing it again is then practice. */
    public boolean isDailySpent(String gameId, LocalDate date) {
        return holdsDaily(rounds(), gameId, date) || state.read().isSpent(gameId, date);
    }

    /**
     * Returns whether {@code round}, or another attempt at the same daily, is finished. Always returns false until the
     * history has been read.
     */
    boolean isKnownToHaveEnded(Round round) {
        return wasRead && (holds(rounds(), round) || repeatsDaily(round));
    }

    boolean hasWaitingRounds() {
        return !waiting.isEmpty();
    }

    void dropWaitingRounds() {
        waiting.clear();
    }

    /**
     * Adds a finished round. Calls {@code written}, with the lock still held, for each round that reaches the disk,
     * including earlier rounds that were waiting to be written.
     */
    synchronized RoundAdded add(Round round, Consumer<Round> written) {
        // Read the history before taking the lock, so that a long first read does not block other processes.
        stored();
        try {
            return folder.locked(() -> write(round, written));
        } catch (IOException e) {
            folder.notices().cannotWrite(e);
            RoundAdded recorded = classify(round);
            toKeep(round, recorded).ifPresent(waiting::add);
            return recorded;
        }
    }

    private RoundAdded write(Round round, Consumer<Round> written) throws IOException {
        RoundAdded recorded = classify(round);
        writeWaiting(written);
        Optional<Round> kept = toKeep(round, recorded);
        if (kept.isPresent()) {
            file.append(List.of(RoundJson.of(kept.get())));
        }
        mendScores();
        written.accept(round);
        return recorded;
    }

    /** Writes the waiting rounds one by one, so that a nearly full disk takes as many as fit. */
    private void writeWaiting(Consumer<Round> written) throws IOException {
        for (Round round : List.copyOf(waiting)) {
            // Another process may have finished the same round, or the same daily, while this one was waiting.
            List<Round> stored = stored().rounds();
            if (!holds(stored, round)) {
                boolean repeat = round.kind() == Round.Kind.DAILY && holdsDaily(stored, round.gameId(), round.date());
                file.append(List.of(RoundJson.of(repeat ? round.asPractice() : round)));
            }
            waiting.remove(round);
            written.accept(round);
        }
    }

    /** Makes a last attempt to write the waiting rounds. If that fails, a notice says how many are lost. */
    synchronized void flush(Consumer<Round> written) {
        if (waiting.isEmpty()) {
            return;
        }
        try {
            folder.locked(() -> {
                writeWaiting(written);
                mendScores();
                return true;
            });
        } catch (IOException e) {
            folder.notices().lost("store.lost.rounds", waiting.size(), e);
            waiting.clear();
        }
    }

    private RoundAdded classify(Round round) {
        if (holds(rounds(), round)) {
            return RoundAdded.DUPLICATE;
        }
        if (repeatsDaily(round)) {
            return RoundAdded.AS_PRACTICE;
        }
        return Bests.candidates(List.of(round)).anyMatch(bests()::isBeatenBy) ? RoundAdded.NEW_BEST : RoundAdded.KEPT;
    }

    private static Optional<Round> toKeep(Round round, RoundAdded recorded) {
        return switch (recorded) {
            case DUPLICATE -> Optional.empty();
            case AS_PRACTICE -> Optional.of(round.asPractice());
            case KEPT, NEW_BEST -> Optional.of(round);
        };
    }

    private boolean repeatsDaily(Round round) {
        return round.kind() == Round.Kind.DAILY && isDailySpent(round.gameId(), round.date());
    }

    private static boolean holds(List<Round> rounds, Round round) {
        return rounds.stream().anyMatch(other -> other.id().equals(round.id()));
    }

    private static boolean holdsDaily(List<Round> rounds, String gameId, LocalDate date) {
        return rounds.stream().anyMatch(round -> round.isDaily(gameId, date));
    }
}
