package hunch.store;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the review said each round's choices cost. It can all be worked out again, so no fault here is reported. */
final class CostCache {
    static final int MAX_COSTS = 4000;

    private record CostsJson(Map<String, Double> costs) {}

    private final JsonFile<CostsJson> file;

    CostCache(DataFolder folder) {
        file = new JsonFile<>(folder, folder.resolve(DataFolder.COSTS), JsonFile.IfDamaged.OVERWRITE, CostCache::read);
    }

    private static CostsJson read(ObjectNode json) throws IOException {
        Json.checkVersion(json);
        CostsJson stored = Json.bind(json, CostsJson.class);
        BadDataException.require(stored.costs().values().stream().allMatch(Double::isFinite), "costs");
        return stored;
    }

    Map<String, Double> costs() {
        return costsIn(file.read());
    }

    private static Map<String, Double> costsIn(ReadResult<CostsJson> stored) {
        return new LinkedHashMap<>(stored.value().map(CostsJson::costs).orElse(Map.of()));
    }

    /** Adds to the costs. Beyond the limit, those that were added first go. */
    void remember(Map<String, Double> fresh) {
        if (costs().entrySet().containsAll(fresh.entrySet())) {
            return;
        }
        try {
            file.update(stored -> {
                Map<String, Double> costs = costsIn(stored);
                costs.putAll(fresh);
                costs.values().removeIf(cost -> !Double.isFinite(cost));
                List.copyOf(costs.keySet())
                        .subList(0, Math.max(0, costs.size() - MAX_COSTS))
                        .forEach(costs::remove);
                return Optional.of(Json.indented(stored.json().putPOJO("costs", costs)));
            });
        } catch (IOException e) {
            // They will be worked out again.
        }
    }
}
