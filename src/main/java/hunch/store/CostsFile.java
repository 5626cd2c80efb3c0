package hunch.store;

import hunch.store.json.Flaw;
import hunch.store.json.Json;
import hunch.store.json.JsonObject;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the review said each round's choices cost. It can all be worked out again, so no fault here is reported. */
final class CostsFile extends StoredFile<Map<String, Double>> {
    private static final String COSTS = "costs";

    CostsFile(Home home) {
        super(home, home.resolve(Home.COSTS));
    }

    @Override
    Map<String, Double> decode(JsonObject json) throws Flaw {
        Fields.checkVersion(json);
        Map<String, Double> costs = new LinkedHashMap<>();
        for (Map.Entry<String, Json> cost : json.object(COSTS).fields().entrySet()) {
            costs.put(cost.getKey(), number(cost.getValue()));
        }
        return costs;
    }

    private static double number(Json value) throws Flaw {
        if (value instanceof Json.Whole whole) {
            return (double) whole.value();
        }
        try {
            double number = value instanceof Json.Literal literal ? Double.parseDouble(literal.spelling()) : Double.NaN;
            if (Double.isFinite(number)) {
                return number;
            }
        } catch (NumberFormatException e) {
            // It is true, false or null.
        }
        throw Flaw.inField(COSTS);
    }

    Map<String, Double> costs() {
        return readQuietly().value().orElseGet(LinkedHashMap::new);
    }

    /** Adds to the costs. Beyond the limit, those that were added first go. */
    void remember(Map<String, Double> costs) {
        try {
            if (!costs().entrySet().containsAll(costs.entrySet())) {
                home.folder().locked(() -> merge(costs));
            }
        } catch (IOException e) {
            // They will be worked out again.
        }
    }

    private boolean merge(Map<String, Double> fresh) throws IOException {
        Reading<Map<String, Double>> stored = readQuietly();
        Map<String, Json> costs = new LinkedHashMap<>(stored.json().child(COSTS).fields());
        fresh.forEach((id, cost) -> {
            if (Double.isFinite(cost)) {
                costs.put(id, new Json.Literal(cost.toString()));
            }
        });
        List.copyOf(costs.keySet())
                .subList(0, Math.max(0, costs.size() - Limits.COSTS))
                .forEach(costs::remove);
        if (stored.writable()) {
            write(stored.json().with(COSTS, new JsonObject(costs)));
        }
        return stored.writable();
    }

    private Reading<Map<String, Double>> readQuietly() {
        try {
            return parse();
        } catch (IOException e) {
            return Reading.nothing(e instanceof Flaw flaw && flaw.kind() == Flaw.Kind.DAMAGED);
        }
    }
}
