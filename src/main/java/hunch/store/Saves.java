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

/** The unfinished rounds, a file for each. */
public final class Saves {
    static final int OFFERED = 9;

    /** Passes over what other programs leave here, such as the {@code ._} files of macOS. */
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9-]+\\.json");

    /** A saved round, with the JSON that it was read from. */
    record Save(Round round, RoundJson json) {}

    private final DataFolder folder;
    private final Catalog catalog;
    private final History history;

    /** The rounds whose latest state could not be written, by file name. They are tried again on the way out. */
    private final Map<String, Round> waiting = new ConcurrentHashMap<>();

    Saves(DataFolder folder, Catalog catalog, History history) {
        this.folder = folder;
        this.catalog = catalog;
        this.history = history;
    }

    /** The latest few rounds, the last one saved first. This never waits for the history to be read. */
    public List<Round> latest() {
        return latestFirst().limit(OFFERED).toList();
    }

    /** The latest of all the saved rounds that pass a test. */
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
     * What is saved of this round now. Another process may have played on, and a daily may be there under another id.
     */
    public Optional<Round> current(Round round) {
        return fileOf(round).read().map(Save::round);
    }

    /** Keeps a round, unless it has ended or is saved with more moves. */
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
        // The history is asked under the lock, since another process may end the round at any moment.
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

    /** Tries the waiting rounds for the last time. A notice says how many of them lose their latest moves. */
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

    /** Deletes a save that a crash, an import or another process has left behind after its round was finished. */
    private boolean keepIfOpen(Round round) {
        boolean ended = history.isKnownToHaveEnded(round);
        // While a finished round waits to be written, its save is all that the disk has of it.
        if (ended && !history.hasWaitingRounds()) {
            delete(round);
        }
        return !ended;
    }

    private static boolean isAhead(Save save, Round round) {
        return save.round().moves().size() > round.moves().size();
    }

    /** A daily is named by its game and date, so that a second process cannot start it afresh. */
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
                        // A copy under another name would outlive its round and bring it back.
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
