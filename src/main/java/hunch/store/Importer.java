package hunch.store;

import com.fasterxml.jackson.databind.JsonNode;
import hunch.core.Bests;
import hunch.core.Catalog;
import hunch.core.Round;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IORunnable;

/**
 * Checks a whole export, and only then merges it into the player's folder. A merge is safe to repeat: that completes an
 * interrupted merge, and changes nothing after a complete one.
 */
final class Importer {
    private final Store store;
    private final Catalog catalog;
    private final Map<Round, RoundJson> finished = new LinkedHashMap<>();

    /** The imported saves, oldest first, so that writing them in turn keeps their order. */
    private final Deque<Saves.Save> saves = new ArrayDeque<>();

    private final Settings settings;
    private final ScoresJson scores;
    private final StateJson state;
    private final LeagueJson league;

    /** Checks {@code export}, replaying every round in it, and throws at the first fault. */
    Importer(Store store, ExportJson export) throws IOException {
        this.store = store;
        this.catalog = store.catalog;
        this.settings = Objects.requireNonNullElse(export.settings(), Settings.EMPTY);
        this.scores = Objects.requireNonNullElse(export.scores(), ScoresJson.EMPTY);
        StateJson exportedState = Objects.requireNonNullElse(export.state(), StateJson.EMPTY);
        this.state = StateJson.ofVariants(settings.lastVariants(catalog)).plus(exportedState);
        this.league = Objects.requireNonNullElse(export.league(), LeagueJson.EMPTY);
        check("league", -1, 0, () -> Json.check(league));
        check("settings", -1, 0, settings::checked);
        check("scores", -1, 0, () -> Json.check(scores.checked(catalog)));
        check("state", -1, 0, () -> Json.check(exportedState));
        if (export.saves().size() > ExportJson.MAX_SAVES) {
            throw BadDataException.damage("store.import.many-saves", ExportJson.MAX_SAVES);
        }
        checkEach("saves", export.saves(), json -> saves.addFirst(new Saves.Save(json.toSave(catalog), json)));
        checkEach(
                "history",
                export.history(),
                json -> finished.putIfAbsent(RoundJson.verify(json.toFinished(catalog), catalog), json));
    }

    private static void checkEach(String part, List<ExportJson.Entry> entries, IOConsumer<RoundJson> taker)
            throws IOException {
        for (int index = 0; index < entries.size(); index++) {
            RoundJson json = entries.get(index).round();
            check(part, index, entries.get(index).line(), () -> {
                if (Json.compact(json).length() > RoundJson.MAX_BYTES) {
                    throw BadDataException.largerThan(RoundJson.MAX_BYTES);
                }
                Json.check(json);
                taker.accept(json);
            });
        }
    }

    private static void check(String part, int index, int line, IORunnable checks) throws IOException {
        try {
            checks.run();
        } catch (BadDataException bad) {
            throw ExportJson.located(part, index, line, bad);
        }
    }

    Transfer merge() throws IOException {
        Bests proven = new Bests(catalog, Bests.candidates(List.copyOf(finished.keySet())));
        int unproven =
                (int) scores.bests(catalog).entries().filter(proven::isBeatenBy).count();
        if (finished.isEmpty()
                && saves.isEmpty()
                && settings.portable().isEmpty()
                && scores.unknown().isEmpty()
                && league.equals(LeagueJson.EMPTY)
                && state.equals(StateJson.EMPTY)) {
            return new Transfer(0, 0, 0, unproven);
        }
        // Read the history before taking the lock, so that a long first read does not block other processes.
        store.history().rounds();
        return store.folder.locked(() -> {
            Transfer added =
                    new Transfer(addRounds(), addSaves(), store.league().change(here -> here.plus(league)), unproven);
            store.settings().fill(settings.portable());
            store.state().add(state.plus(store.state().withOldVariants()));
            store.history().load();
            store.history().scoresFile.update(this::withUnknownFields);
            return added;
        });
    }

    private int addRounds() throws IOException {
        Set<String> ids = new HashSet<>();
        Set<Map.Entry<String, LocalDate>> dailies = new HashSet<>();
        Predicate<Round> repeatsDaily =
                round -> round.kind() == Round.Kind.DAILY && !dailies.add(Map.entry(round.gameId(), round.date()));
        for (Round round : store.history().rounds()) {
            ids.add(round.id());
            if (round.kind() == Round.Kind.DAILY) {
                dailies.add(Map.entry(round.gameId(), round.date()));
            }
        }
        List<RoundJson> added = new ArrayList<>();
        finished.forEach((round, json) -> {
            if (ids.add(round.id())) {
                added.add(repeatsDaily.test(round) ? json.asPractice() : json);
            }
        });
        if (!added.isEmpty()) {
            store.history().file.rewriteWith(added);
        }
        return added.size();
    }

    private int addSaves() throws IOException {
        int added = 0;
        for (Saves.Save save : saves) {
            Round round = save.round();
            if (!store.history().isKnownToHaveEnded(round)
                    && store.saves()
                            .fileOf(round)
                            .update(stored -> stored.map(mine -> isPlayedFurther(round, mine.round()))
                                            .orElse(true)
                                    ? Optional.of(Json.indented(save.json()))
                                    : Optional.empty())) {
                added++;
            }
        }
        return added;
    }

    /**
     * Returns whether the imported {@code round} continues the local save {@code mine}. If both have the same moves,
     * the one with more time on its timer wins, since it has the newer notes.
     */
    private static boolean isPlayedFurther(Round round, Round mine) {
        return mine.deal().equals(round.deal())
                && Collections.indexOfSubList(round.moves(), mine.moves()) == 0
                && (round.moves().size() > mine.moves().size() || round.millis() > mine.millis());
    }

    /**
     * Returns the text of {@code scores.json} with the export's unknown fields added, or empty if none is new. The
     * export's best scores are not copied: they are derived from the replayed rounds.
     */
    private Optional<String> withUnknownFields(Optional<ScoresJson> stored) {
        ScoresJson here = stored.orElse(ScoresJson.EMPTY);
        Map<String, JsonNode> unknown = Maps.plus(scores.unknown(), here.unknown());
        return unknown.size() > here.unknown().size()
                ? Optional.of(Json.indented(new ScoresJson(Json.VERSION, here.best(), unknown)))
                : Optional.empty();
    }
}
