package hunch.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hunch.core.Catalog;
import hunch.core.Round;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The unfinished rounds: a file for each, and in memory those of this sitting that could not be written. */
final class Saves {
    static final int OFFERED = 9;

    /** Passes over what other programs leave here, such as the {@code ._} files of macOS. */
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9-]+\\.json");

    private final DataFolder folder;
    private final Catalog catalog;
    /** By file name, the latest last. */
    private final Map<String, Round> unwritten = new LinkedHashMap<>();

    Saves(DataFolder folder, Catalog catalog) {
        this.folder = folder;
        this.catalog = catalog;
    }

    /** A daily goes by its game and date, so that a second copy cannot start it afresh. */
    static String name(Round round) {
        return round.kind() == Round.Kind.DAILY ? dailyName(round.game(), round.date()) : round.id() + ".json";
    }

    static String dailyName(String game, LocalDate date) {
        return "daily-" + game + "-" + date + ".json";
    }

    JsonFile<Round> file(String name) {
        return new JsonFile<>(
                folder, folder.resolve(DataFolder.SAVES).resolve(name), JsonFile.IfDamaged.SET_ASIDE, json -> {
                    Round round = RoundJson.readSave(json, catalog);
                    if (!name(round).equals(name)) {
                        // A copy under another name would outlive its round and bring it back.
                        throw BadDataException.damage("store.flaw.name");
                    }
                    return round;
                });
    }

    List<JsonFile<Round>> filesLatestFirst() {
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
            // Another copy has just finished that round.
            return Optional.empty();
        }
    }

    /** Opens files only until there are enough rounds to offer. */
    List<Round> latestFirst(Predicate<Round> stillOpen) {
        List<Round> inMemory = new ArrayList<>(unwritten.values());
        Collections.reverse(inMemory);
        Stream<Round> onDisk = filesLatestFirst().stream()
                .flatMap(file -> file.read().value().stream())
                .filter(round -> !unwritten.containsKey(name(round)));
        return Stream.concat(inMemory.stream(), onDisk)
                .filter(stillOpen)
                .limit(OFFERED)
                .toList();
    }

    Optional<Round> named(String name) {
        Optional<Round> stored = file(name).read().value();
        Round kept = unwritten.get(name);
        return kept == null || isBehind(kept, stored) ? stored : Optional.of(kept);
    }

    /** The question is asked under the lock, since another copy may end the round at any moment. */
    void save(Round round, Predicate<Round> hasEnded) {
        String name = name(round);
        if (isBehind(round, Optional.ofNullable(unwritten.get(name)))) {
            return;
        }
        unwritten.remove(name);
        // Before the lock is taken, since Jackson's first use takes a while.
        JsonNode json = Json.mapper().valueToTree(RoundJson.of(round));
        try {
            if (folder.locked(() -> hasEnded.test(round) || file(name).update(stored -> text(round, json, stored)))) {
                return;
            }
        } catch (IOException e) {
            folder.notices().cannotWrite(e);
        }
        unwritten.put(name, round);
        if (unwritten.size() > OFFERED) {
            unwritten.remove(unwritten.keySet().iterator().next());
        }
    }

    private static Optional<String> text(Round round, JsonNode json, ReadResult<Round> stored) throws IOException {
        if (isBehind(round, stored.value())) {
            return Optional.empty();
        }
        // Fields that are written only when present would otherwise come back from the old file.
        ObjectNode rest = stored.json().deepCopy().remove(List.of("notes", "level"));
        return Optional.of(Json.indented(Json.overlay(rest, json)));
    }

    /** Whether writing this round would forget moves that are saved. */
    private static boolean isBehind(Round round, Optional<Round> saved) {
        return saved.isPresent() && saved.get().moves().size() > round.moves().size();
    }

    void forgetUnwritten(Round round) {
        unwritten.remove(name(round));
    }

    void discard(Round round) {
        forgetUnwritten(round);
        delete(round, saved -> !isBehind(round, Optional.of(saved)));
    }

    /** Deletes a good save, and leaves alone what is not understood. */
    void delete(Round round) {
        delete(round, saved -> true);
    }

    private void delete(Round round, Predicate<Round> unwanted) {
        JsonFile<Round> file = file(name(round));
        try {
            if (Files.exists(file.path())) {
                folder.locked(() -> file.read().value().filter(unwanted).isPresent() && folder.delete(file.path()));
            }
        } catch (IOException e) {
            folder.notices().cannotWrite(e);
        }
    }
}
