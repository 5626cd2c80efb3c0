package hunch.store;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import hunch.coach.RoundSummary;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * {@code costs.json}: what the review said of each round. It can be worked out again, so no fault in it is reported.
 */
public final class CostCache {
    static final int MAX_ROUNDS = 1000;

    private record CostsJson(
            long version,
            long edition,
            Map<String, RoundSummary> rounds,

            @JsonAnySetter @JsonAnyGetter @JsonSetter(nulls = Nulls.AS_EMPTY)
            Map<String, JsonNode> unknown)
            implements StoredFile {
        @Override
        public void check() throws BadDataException {
            BadDataException.require(rounds.values().stream().allMatch(RoundSummary::plausible), "rounds");
        }
    }

    private final JsonFile<CostsJson> file;

    CostCache(DataFolder folder) {
        file = new JsonFile<>(
                folder,
                folder.resolve(DataFolder.COSTS),
                JsonFile.IfDamaged.OVERWRITE,
                text -> Json.read(text, CostsJson.class));
    }

    /** The summaries by the ids of their rounds. The map is the caller's to change. */
    public Map<String, RoundSummary> summaries() {
        return summariesIn(file.read());
    }

    /** What another edition of the coach worked out is dropped. */
    private static Map<String, RoundSummary> summariesIn(Optional<CostsJson> stored) {
        return new LinkedHashMap<>(stored.filter(json -> json.edition() == RoundSummary.EDITION)
                .map(CostsJson::rounds)
                .orElse(Map.of()));
    }

    /** Adds to the summaries. Beyond the limit, those that were added first go. */
    public void remember(Map<String, RoundSummary> fresh) {
        if (summaries().entrySet().containsAll(fresh.entrySet())) {
            return;
        }
        try {
            file.update(stored -> {
                Map<String, RoundSummary> rounds = Maps.newest(MAX_ROUNDS, Maps.plus(summariesIn(stored), fresh));
                Map<String, JsonNode> unknown = stored.map(CostsJson::unknown).orElse(Map.of());
                return Optional.of(
                        Json.compact(new CostsJson(Json.VERSION, RoundSummary.EDITION, rounds, unknown)) + "\n");
            });
        } catch (IOException e) { // They will be worked out again.
        }
    }
}
