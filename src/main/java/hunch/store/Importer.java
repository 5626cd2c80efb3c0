package hunch.store;

import com.fasterxml.jackson.databind.node.ObjectNode;
import hunch.core.Catalog;
import hunch.core.Result;
import hunch.core.Round;
import hunch.core.Transfer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.function.IOSupplier;

/**
 * Merges an export into the folder, all of it or nothing. For one use.
 *
 * <p>The first pass over the file replays every round, and takes no lock. The second adds the new rounds to a copy of
 * the history, which replaces the old one together with the other changed files.
 */
final class Importer {
    private record Save(Round round, IOSupplier<ObjectNode> json) {}

    private final StoreParts store;
    private final Catalog catalog;
    private final Path file;
    /** Oldest first, so that writing them in turn keeps their order. */
    private final Deque<Save> saves = new ArrayDeque<>();

    private final RoundIndex added;
    private Settings settings;
    private State state = State.EMPTY;
    private ObjectNode stateJson = ReadResult.blank();
    private Scores claimed;
    private Scores proven;
    private boolean hasRounds;
    private long checksum;

    Importer(StoreParts store, Path file) {
        this.store = store;
        this.catalog = store.catalog();
        this.file = file;
        this.added = new RoundIndex(catalog);
        this.settings = new Settings(catalog, List.of());
        this.claimed = Scores.none(catalog);
        this.proven = claimed;
    }

    Result<Transfer> run() {
        try {
            check();
        } catch (BadDataException bad) {
            return Result.reject("store.import.bad", file.toString(), bad.reason);
        } catch (IOException e) {
            return Result.reject("store.import.unreadable", file.toString(), Notices.cause(e));
        }
        try {
            store.results().index();
            int addedSaves = isEmpty() ? 0 : store.folder().locked(this::merge);
            return Result.accept(new Transfer(added.size(), addedSaves, proven.timesBeatenBy(claimed)));
        } catch (IOException e) {
            return Result.reject("store.import.failed", store.folder().root().toString(), Notices.cause(e));
        }
    }

    private void check() throws IOException {
        checksum = ExportReader.read(
                file,
                Map.of(
                        "history", this::checkRound,
                        "saves", this::checkSave,
                        "settings", json -> settings = Settings.read(tree(json), catalog),
                        "scores", json -> claimed = Scores.read(tree(json), catalog),
                        "state",
                                json -> {
                                    stateJson = tree(json);
                                    state = State.read(stateJson);
                                }));
        state = State.ofVariants(settings.lastVariants()).plus(state);
    }

    private void checkRound(byte[] json) throws IOException {
        Round round = RoundJson.readFinished(json, catalog);
        RoundJson.verify(round, catalog);
        proven = proven.with(round);
        hasRounds = true;
    }

    private void checkSave(byte[] json) throws IOException {
        if (saves.size() == ExportReader.MAX_SAVES) {
            throw BadDataException.damage("store.import.many-saves", ExportReader.MAX_SAVES);
        }
        saves.addFirst(new Save(RoundJson.readSave(tree(json), catalog), () -> tree(json)));
    }

    private static ObjectNode tree(byte[] json) throws IOException {
        return Json.read(json, ObjectNode.class);
    }

    /** The unknown fields of the scores. The bests themselves are never taken on trust. */
    private ObjectNode besideBests() {
        return claimed.json().remove(List.of("version", Scores.BEST));
    }

    private boolean isEmpty() {
        return !hasRounds
                && saves.isEmpty()
                && settings.portable().isEmpty()
                && besideBests().isEmpty()
                && state.equals(State.EMPTY)
                && stateJson.size() == 1;
    }

    /** Returns how many saves were added. */
    private int merge() throws IOException {
        RoundIndex here = store.results().index();
        int addedSaves;
        try (FileBatch batch = store.folder().batch()) {
            store.log().extend(batch, out -> addRounds(out, here));
            if (added.size() == 0) {
                batch.discard();
            }
            addedSaves = addSaves(batch, here);
            store.settings().fill(batch, settings);
            store.state().fill(batch, state, stateJson, store.wholeState());
            store.results().scoresFile.update(batch, this::filledScores);
            batch.commitForGood();
        }
        store.results().scores();
        return addedSaves;
    }

    private void addRounds(OutputStream out, RoundIndex here) throws IOException {
        long checksumNow = ExportReader.read(file, Map.of("history", json -> {
            Round round = RoundJson.readFinished(json, catalog);
            boolean repeated = here.hasDailyOf(round) || added.hasDailyOf(round);
            if (!here.contains(round) && added.add(round)) {
                out.write(repeated ? Json.mapper().writeValueAsBytes(tree(json).put("kind", "practice")) : json);
                out.write('\n');
            }
        }));
        if (checksumNow != checksum) {
            throw BadDataException.damage("store.import.changed");
        }
    }

    private int addSaves(FileBatch batch, RoundIndex here) throws IOException {
        Set<String> taken = new HashSet<>();
        for (Save save : saves) {
            Round round = save.round();
            if (!here.hasEnded(round) && !added.hasEnded(round)) {
                store.saves().file(Saves.name(round)).update(batch, stored -> {
                    boolean room = stored.value()
                            .map(mine -> isPlayedFurther(round, mine))
                            .orElse(true);
                    return room && taken.add(Saves.name(round))
                            ? Optional.of(Json.indented(save.json().get()))
                            : Optional.empty();
                });
            }
        }
        return taken.size();
    }

    /** With the same moves, the one with more time on its timer has the newer notes. */
    private static boolean isPlayedFurther(Round round, Round mine) {
        int moves = mine.moves().size();
        return mine.deal().equals(round.deal())
                && Collections.indexOfSubList(round.moves(), mine.moves()) == 0
                && (round.moves().size() > moves || round.millis() > mine.millis());
    }

    private Optional<String> filledScores(ReadResult<Scores> stored) {
        ObjectNode json = stored.value().orElseGet(() -> Scores.none(catalog)).json();
        int before = json.size();
        besideBests().properties().forEach(field -> json.putIfAbsent(field.getKey(), field.getValue()));
        return json.size() > before ? Optional.of(Json.indented(json)) : Optional.empty();
    }
}
