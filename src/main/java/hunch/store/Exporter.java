package hunch.store;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import hunch.core.Round;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Collects the player's data for an export, leaving out the rounds that an import would refuse. */
final class Exporter {
    private final Store store;
    private final List<ExportJson.Entry> saves = new ArrayList<>();
    private final Map<String, ExportJson.Entry> history = new LinkedHashMap<>();
    private final LeagueJson league;
    private int skipped;

    Exporter(Store store) throws IOException {
        this.store = store;
        this.league = store.league().read();
        store.history().rounds();
        // Read the saves before the history. A round that another process finishes meanwhile then appears in both
        // lists, instead of in neither.
        store.saves().filesLatestFirst().forEach(file -> addSave(file.read()));
        int unusable = store.history().file.forEach(this::addFinished);
        skipped += unusable;
    }

    private void addSave(Optional<Saves.Save> save) {
        if (save.isEmpty()
                || saves.size() == ExportJson.MAX_SAVES
                || isTooLarge(save.get().json())) {
            skipped++;
        } else if (!store.history().isKnownToHaveEnded(save.get().round())) {
            saves.add(new ExportJson.Entry(save.get().json(), 0));
        }
    }

    private void addFinished(RoundJson json, Round round) {
        try {
            BadDataException.require(!isTooLarge(json), "round");
            RoundJson.verify(round, store.catalog);
            history.putIfAbsent(round.id(), new ExportJson.Entry(json, 0));
        } catch (BadDataException e) {
            skipped++;
        }
    }

    private static boolean isTooLarge(RoundJson json) {
        return Json.compact(json).length() > RoundJson.MAX_BYTES;
    }

    ExportJson export() {
        Settings settings = store.settings().read();
        Settings versioned = settings.fields().isEmpty()
                ? new Settings(Map.of("version", JsonNodeFactory.instance.numberNode(Json.VERSION)))
                : settings;
        return new ExportJson(
                ExportJson.FORMAT,
                Json.VERSION,
                versioned,
                store.history().scoresJson(),
                saves,
                List.copyOf(history.values()),
                store.state().withOldVariants(),
                league.equals(LeagueJson.EMPTY) ? null : league);
    }

    Transfer transfer() {
        return new Transfer(history.size(), saves.size(), league.cards().size(), skipped);
    }
}
