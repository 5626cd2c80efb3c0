package hunch.store;

import hunch.core.Catalog;
import hunch.core.Round;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The finished rounds and all that follows from them: the index, the file of bests, and the one queue of rounds that
 * wait for a writable disk. The history is the truth, so mending after a kill is the same code that follows each round.
 */
final class Results {
    static final int MAX_WAITING = 500;

    final JsonFile<Scores> scoresFile;
    private final DataFolder folder;
    private final Catalog catalog;
    private final HistoryLog log;
    private final StateFile state;
    private final Deque<Round> waiting = new ArrayDeque<>();
    /** Of every round that ever had to wait, even one that was dropped from the queue. */
    private RoundIndex unwritten;

    private RoundIndex index;
    private String stampRead = "";

    Results(DataFolder folder, Catalog catalog, HistoryLog log, StateFile state) {
        this.folder = folder;
        this.catalog = catalog;
        this.log = log;
        this.state = state;
        this.unwritten = new RoundIndex(catalog);
        this.index = new RoundIndex(catalog);
        this.scoresFile = new JsonFile<>(
                folder,
                folder.resolve(DataFolder.SCORES),
                JsonFile.IfDamaged.SET_ASIDE,
                json -> Scores.read(json, catalog));
    }

    /** Takes over an index that another pass has made, so that the history is not read twice. */
    void adopt(RoundIndex read) {
        if (stampRead.isEmpty()) {
            index = read;
        }
    }

    /** The index of the history as it is now. Only the bytes that are new since the last call are read. */
    RoundIndex index() {
        try {
            String stamp = Disk.hasFile(log.path) ? log.length() + " " + Files.getLastModifiedTime(log.path) : "none";
            if (!stamp.equals(stampRead)) {
                if (index.last().flatMap(log::roundAt).isEmpty()) {
                    index = new RoundIndex(catalog);
                }
                log.readInto(index, entry -> {});
                stampRead = stamp;
            }
        } catch (IOException e) {
            folder.notices().cannotUse(log.path, e);
        }
        return index;
    }

    /** The bests of the file, the history and this sitting together. A file that is behind is brought up to date. */
    Scores scores() {
        ReadResult<Scores> stored = scoresFile.read();
        if (stored.writable() && isBehind(stored)) {
            try {
                folder.locked(this::writeScores);
            } catch (IOException e) {
                folder.notices().cannotWrite(e);
            }
        }
        return withHistory(stored).with(unwritten.bests());
    }

    private boolean isBehind(ReadResult<Scores> stored) {
        RoundIndex rounds = index();
        return stored.value()
                .map(scores -> scores.timesBeatenBy(rounds.bests()) > 0)
                .orElse(rounds.size() > 0);
    }

    private Scores withHistory(ReadResult<Scores> stored) {
        return stored.value().orElseGet(() -> Scores.none(catalog)).with(index().bests());
    }

    private boolean writeScores() throws IOException {
        try (FileBatch batch = folder.batch()) {
            boolean writable = scoresFile.update(
                    batch,
                    stored -> isBehind(stored) ? Optional.of(withHistory(stored).toJson()) : Optional.empty());
            batch.commitForGood();
            return writable;
        }
    }

    Map<String, Set<LocalDate>> dailies() {
        Map<String, Set<LocalDate>> dailies = new HashMap<>();
        index().addDailiesTo(dailies);
        unwritten.addDailiesTo(dailies);
        return dailies;
    }

    boolean isDailySpent(String game, LocalDate date) {
        return index().hasDaily(game, date)
                || unwritten.hasDaily(game, date)
                || state.current().isSpent(game, date);
    }

    /** Whether this round, or another go at its daily, is over. */
    boolean hasEnded(Round round) {
        return index().contains(round) || unwritten.contains(round) || repeatsDaily(round);
    }

    private boolean repeatsDaily(Round round) {
        return round.kind() == Round.Kind.DAILY && isDailySpent(round.game(), round.date());
    }

    List<Round> waiting() {
        return List.copyOf(waiting);
    }

    /** Judges a round and keeps it. Each round that reaches the disk is handed over, with the lock still held. */
    Recorded record(Round round, Consumer<Round> written) {
        // The first pass over a long history must not hold up the other copies.
        index();
        try {
            return folder.locked(() -> write(round, written));
        } catch (IOException e) {
            folder.notices().cannotWrite(e);
            Recorded recorded = judge(round);
            keep(round, recorded).ifPresent(this::makeWait);
            return recorded;
        }
    }

    private Recorded judge(Round round) {
        if (index().contains(round) || unwritten.contains(round)) {
            return Recorded.DUPLICATE;
        }
        if (repeatsDaily(round)) {
            return Recorded.AS_PRACTICE;
        }
        return withHistory(scoresFile.read()).with(unwritten.bests()).isBeatenBy(round)
                ? Recorded.NEW_BEST
                : Recorded.KEPT;
    }

    private static Optional<Round> keep(Round round, Recorded recorded) {
        return switch (recorded) {
            case DUPLICATE -> Optional.empty();
            case AS_PRACTICE -> Optional.of(round.asPractice());
            case KEPT, NEW_BEST -> Optional.of(round);
        };
    }

    private Recorded write(Round round, Consumer<Round> written) throws IOException {
        Recorded recorded = judge(round);
        List<Round> fresh = new ArrayList<>();
        for (Round earlier : waiting) {
            // Another copy may have finished the same round, or the same daily, while this one waited.
            if (!index.contains(earlier)) {
                fresh.add(index.hasDailyOf(earlier) ? earlier.asPractice() : earlier);
            }
        }
        keep(round, recorded).ifPresent(fresh::add);
        if (!fresh.isEmpty()) {
            log.append(fresh);
        }
        scores();
        waiting.forEach(written);
        waiting.clear();
        written.accept(round);
        return recorded;
    }

    private void makeWait(Round round) {
        unwritten.add(round);
        waiting.addLast(round);
        if (waiting.size() > MAX_WAITING) {
            waiting.removeFirst();
        }
    }

    /** The history comes last: after a kill half way, the rest is rebuilt from it and nothing was reset. */
    List<Path> files() {
        return Stream.of(DataFolder.COSTS, DataFolder.OLD_SUMMARY, DataFolder.SCORES, DataFolder.HISTORY)
                .map(folder::resolve)
                .filter(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS))
                .toList();
    }

    /** Moves the files to a new backup folder, which is returned. Needs the lock. */
    Path reset() throws IOException {
        state.write(State.ofDailies(dailies(), folder.today()));
        Path backup = folder.backUp(files());
        waiting.clear();
        unwritten = new RoundIndex(catalog);
        return backup;
    }
}
