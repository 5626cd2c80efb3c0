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
 * The file {@code costs.json}, which caches the coach's summary of each reviewed round. The summaries can be computed
 * again, so a fault in this file is never reported.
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

    /** Returns the cached summaries by round id, in a new map that the caller may change. */
    public Map<String, RoundSummary> summaries() {
        return summariesIn(file.read());
    }

    /** Returns the summaries in {@code stored}, or none if another edition of the coach computed them. */
    private static Map<String, RoundSummary> summariesIn(Optional<CostsJson> stored) {
        return new LinkedHashMap<>(stored.filter(json -> json.edition() == RoundSummary.EDITION)
                .map(CostsJson::rounds)
                .orElse(Map.of()));
    }

    /** Adds {@code fresh} to the cache. Beyond {@link #MAX_ROUNDS} summaries, the oldest are dropped. */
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
