package hunch.store;

import hunch.core.Catalog;
import hunch.core.Round;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The saved unfinished rounds, each in a file of its own. */
public final class Saves {
    static final int OFFERED = 9;

    /** Matches the name of a save, but not files left by other programs, such as the {@code ._} files of macOS. */
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9-]+\\.json");

    /** A saved round, with the JSON that it was read from. */
    record Save(Round round, RoundJson json) {}

    private final DataFolder folder;
    private final Catalog catalog;
    private final History history;

    /** The rounds whose latest state could not be written, by file name. They are retried at exit. */
    private final Map<String, Round> waiting = new ConcurrentHashMap<>();

    Saves(DataFolder folder, Catalog catalog, History history) {
        this.folder = folder;
        this.catalog = catalog;
        this.history = history;
    }

    /** Returns up to {@link #OFFERED} saved rounds, newest first. Never waits for the history to be read. */
    public List<Round> latest() {
        return latestFirst().limit(OFFERED).toList();
    }

    /** Returns the most recently saved round that matches {@code wanted}. */
    public Optional<Round> find(Predicate<Round> wanted) {
        return latestFirst().filter(wanted).findFirst();
    }

    private Stream<Round> latestFirst() {
        return filesLatestFirst().stream()
                .flatMap(file -> file.read().stream())
                .map(Save::round)
                .filter(this::keepIfOpen);
    }

    public Optional<Round> daily(String gameId, LocalDate date) {
        return file(dailyName(gameId, date)).read().map(Save::round).filter(this::keepIfOpen);
    }

    /**
     * Returns {@code round} as its save file holds it now. Another process may have added moves, and the save of a
     * daily may have a different round id.
     */
    public Optional<Round> current(Round round) {
        return fileOf(round).read().map(Save::round);
    }

    /** Saves {@code round}, unless it has ended or its existing save has more moves. */
    public void save(Round round) {
        if (round.notes().length() > RoundJson.MAX_NOTES) {
            throw new IllegalArgumentException("notes of " + round.notes().length() + " characters");
        }
        try {
            if (round.outcome().isEmpty()) {
                write(round);
            }
        } catch (IOException e) {
            waiting.put(name(round), round);
            folder.notices().cannotWrite(e);
        }
    }

    private void write(Round round) throws IOException {
        // Check the history under the lock, since another process may finish the round at any moment.
        fileOf(round).update(stored -> {
            if (history.isKnownToHaveEnded(round)
                    || stored.filter(save -> isAhead(save, round)).isPresent()) {
                return Optional.empty();
            }
            return Optional.of(Json.indented(RoundJson.of(
                    round, stored.map(save -> save.json().unknown()).orElse(Map.of()))));
        });
        stopWaiting(round);
    }

    void stopWaiting(Round round) {
        waiting.remove(name(round));
    }

    /** Makes a last attempt to write the waiting rounds. A notice says how many of them lose their latest moves. */
    void flush() {
        List<IOException> failures = new ArrayList<>();
        for (Round round : waiting.values()) {
            try {
                write(round);
            } catch (IOException e) {
                failures.add(e);
                stopWaiting(round);
            }
        }
        if (!failures.isEmpty()) {
            folder.notices().lost("store.lost.moves", failures.size(), failures.get(0));
        }
    }

    /** Deletes the save of a round that is dropped unplayed, unless another process has played it further. */
    public void discard(Round round) {
        stopWaiting(round);
        delete(round, save -> !isAhead(save, round));
    }

    /** Deletes the save of a finished round. A file that this release cannot read is left alone. */
    void delete(Round round) {
        delete(round, save -> true);
    }

    private void delete(Round round, Predicate<Save> unwanted) {
        JsonFile<Save> file = fileOf(round);
        try {
            if (Files.exists(file.path())) {
                folder.locked(() -> file.read().filter(unwanted).isPresent() && folder.delete(file.path()));
            }
        } catch (IOException e) {
            folder.notices().cannotWrite(e);
        }
    }

    /**
     * Returns whether a saved round is still unfinished. If it is not, deletes the stale save, which a crash, an import
     * or another process left behind.
     */
    private boolean keepIfOpen(Round round) {
        boolean ended = history.isKnownToHaveEnded(round);
        // While a finished round waits to be written, its save is the only copy on disk.
        if (ended && !history.hasWaitingRounds()) {
            delete(round);
        }
        return !ended;
    }

    private static boolean isAhead(Save save, Round round) {
        return save.round().moves().size() > round.moves().size();
    }

    /**
     * Returns the name of the round's save file. A daily's file is named by game and date, so that a second process
     * cannot start the same daily afresh.
     */
    private static String name(Round round) {
        return round.kind() == Round.Kind.DAILY ? dailyName(round.gameId(), round.date()) : round.id() + ".json";
    }

    private static String dailyName(String gameId, LocalDate date) {
        return "daily-" + gameId + "-" + date + ".json";
    }

    JsonFile<Save> fileOf(Round round) {
        return file(name(round));
    }

    private JsonFile<Save> file(String name) {
        return new JsonFile<>(
                folder, folder.resolve(DataFolder.SAVES).resolve(name), JsonFile.IfDamaged.SET_ASIDE, text -> {
                    RoundJson json = Json.read(text, RoundJson.class);
                    Round round = json.toSave(catalog);
                    if (!name(round).equals(name)) {
                        // A copy under another name would not be deleted when the round ends, and would be offered
                        // again.
                        throw BadDataException.damage("store.flaw.name");
                    }
                    return new Save(round, json);
                });
    }

    List<JsonFile<Save>> filesLatestFirst() {
        Path saves = folder.resolve(DataFolder.SAVES);
        if (!Files.isDirectory(saves)) {
            return List.of();
        }
        Map<String, FileTime> times = new HashMap<>();
        try (Stream<Path> files = Files.list(saves)) {
            files.map(file -> String.valueOf(file.getFileName()))
                    .filter(NAME.asMatchPredicate())
                    .forEach(name -> savedAt(saves.resolve(name)).ifPresent(time -> times.put(name, time)));
        } catch (IOException e) {
            folder.notices().cannotUse(saves, e);
        } catch (UncheckedIOException e) {
            folder.notices().cannotUse(saves, new IOException(e.getMessage()));
        }
        return times.entrySet().stream()
                .sorted(Map.Entry.<String, FileTime>comparingByValue()
                        .thenComparing(Map.Entry.comparingByKey())
                        .reversed())
                .map(dated -> file(dated.getKey()))
                .toList();
    }

    private static Optional<FileTime> savedAt(Path file) {
        try {
            return Optional.of(Files.getLastModifiedTime(file));
        } catch (IOException e) {
            // Another process has just finished that round.
            return Optional.empty();
        }
    }
}
