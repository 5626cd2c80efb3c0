package hunch.store;

import com.fasterxml.jackson.databind.node.ObjectNode;
import hunch.core.RoundSummary;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the review said of each round. It can all be worked out again, so no fault here is reported. */
final class CostCache {
    static final int MAX_ROUNDS = 1000;

    private record CostsJson(long edition, Map<String, RoundSummary> rounds) {}

    private final JsonFile<CostsJson> file;

    CostCache(DataFolder folder) {
        file = new JsonFile<>(folder, folder.resolve(DataFolder.COSTS), JsonFile.IfDamaged.OVERWRITE, CostCache::read);
    }

    private static CostsJson read(ObjectNode json) throws IOException {
        Json.checkVersion(json);
        CostsJson stored = Json.bind(json, CostsJson.class);
        BadDataException.require(stored.rounds().values().stream().allMatch(RoundSummary::plausible), "rounds");
        return stored;
    }

    Map<String, RoundSummary> summaries() {
        return summariesIn(file.read());
    }

    /** What another edition of the coach worked out is dropped. */
    private static Map<String, RoundSummary> summariesIn(ReadResult<CostsJson> stored) {
        return new LinkedHashMap<>(stored.value()
                .filter(json -> json.edition() == RoundSummary.EDITION)
                .map(CostsJson::rounds)
                .orElse(Map.of()));
    }

    /** Adds to the summaries. Beyond the limit, those that were added first go. */
    void remember(Map<String, RoundSummary> fresh) {
        if (summaries().entrySet().containsAll(fresh.entrySet())) {
            return;
        }
        try {
            file.update(stored -> {
                Map<String, RoundSummary> rounds = summariesIn(stored);
                rounds.putAll(fresh);
                List.copyOf(rounds.keySet())
                        .subList(0, Math.max(0, rounds.size() - MAX_ROUNDS))
                        .forEach(rounds::remove);
                ObjectNode json =
                        stored.json().put("edition", RoundSummary.EDITION).putPOJO("rounds", rounds);
                // The first release would start the file afresh without its own field.
                return Optional.of(Json.compact(json.putPOJO("costs", Map.of())) + "\n");
            });
        } catch (IOException e) {
            // They will be worked out again.
        }
    }
}
