package hunch.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hunch.core.Best;
import hunch.core.Catalog;
import hunch.core.GameKit;
import hunch.core.Goal;
import hunch.core.Round;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The bests of every game and variant. Immutable. */
public final class Scores {
    static final String BEST = "best";

    private record BestJson(long score, long millis, String date) {}

    private final Catalog catalog;
    /** By game, variant and "unaided" or "hinted", which is the way to each in the file. */
    private final Map<List<String>, Best> bests;
    /** The file that they came from, with whatever else it holds. */
    private final ObjectNode source;

    private Scores(Catalog catalog, Map<List<String>, Best> bests, ObjectNode source) {
        this.catalog = catalog;
        this.bests = bests;
        this.source = source;
    }

    static Scores none(Catalog catalog) {
        return new Scores(catalog, Map.of(), ReadResult.blank());
    }

    /** What stands under a game or a variant of another release goes unchecked. */
    static Scores read(ObjectNode json, Catalog catalog) throws IOException {
        Json.checkVersion(json);
        BadDataException.require(json.path(BEST).isObject(), BEST);
        Map<List<String>, Best> bests = new LinkedHashMap<>();
        for (GameKit<?> kit : catalog.kits()) {
            JsonNode variants = json.path(BEST).path(kit.id());
            BadDataException.require(variants.isObject() || variants.isMissingNode(), kit.id());
            for (Map.Entry<String, JsonNode> variant : variants.properties()) {
                if (kit.rules().has(variant.getKey())) {
                    readPair(kit.id(), variant.getKey(), variant.getValue(), bests);
                }
            }
        }
        return new Scores(catalog, bests, json);
    }

    private static void readPair(String game, String variant, JsonNode pair, Map<List<String>, Best> bests)
            throws IOException {
        BadDataException.require(pair.isObject(), variant);
        for (List<String> key : List.of(key(game, variant, false), key(game, variant, true))) {
            JsonNode found = pair.path(key.get(2));
            if (!found.isMissingNode()) {
                BadDataException.require(found.isObject(), key.get(2));
                BestJson best = Json.bind(found, BestJson.class);
                BadDataException.require(best.score() <= RoundJson.MAX_SCORE, "score");
                BadDataException.require(best.millis() <= RoundJson.MAX_MILLIS, "millis");
                bests.put(key, new Best((int) best.score(), best.millis(), Json.date(best.date())));
            }
        }
    }

    private static List<String> key(String game, String variant, boolean hinted) {
        return List.of(game, variant, hinted ? "hinted" : "unaided");
    }

    public Optional<Best> best(String game, String variant, boolean hinted) {
        return Optional.ofNullable(bests.get(key(game, variant, hinted)));
    }

    /** The variants that have a best, in the game's order. */
    public List<String> variants(String game) {
        if (bests.keySet().stream().noneMatch(key -> key.get(0).equals(game))) {
            return List.of();
        }
        return catalog.kit(game).rules().variants().stream()
                .filter(variant -> best(game, variant, false).isPresent()
                        || best(game, variant, true).isPresent())
                .toList();
    }

    /** The text of the file, in printable ASCII, ending with a line end. */
    public String toJson() {
        return Json.indented(json());
    }

    ObjectNode json() {
        ObjectNode json = source.deepCopy();
        json.withObjectProperty(BEST);
        bests.forEach((key, best) -> json.withObjectProperty(BEST)
                .withObjectProperty(key.get(0))
                .withObjectProperty(key.get(1))
                .withObjectProperty(key.get(2))
                .put("score", best.score())
                .put("millis", best.millis())
                .put("date", best.date().toString()));
        return json;
    }

    boolean isBeatenBy(Round round) {
        return round.won()
                && round.kind() != Round.Kind.PRACTICE
                && isBeatenBy(key(round.game(), round.variant(), round.hinted()), bestOf(round));
    }

    /** How many of the other's bests are better than these. */
    int timesBeatenBy(Scores other) {
        return (int) other.bests.entrySet().stream()
                .filter(rival -> isBeatenBy(rival.getKey(), rival.getValue()))
                .count();
    }

    private boolean isBeatenBy(List<String> key, Best rival) {
        Best held = bests.get(key);
        if (held == null) {
            return true;
        }
        Goal goal = catalog.kit(key.get(0)).rules().goal();
        int order = goal.compare(rival.score(), rival.millis(), held.score(), held.millis());
        // The earlier keeps a tie, even when it comes later, by an import.
        return order < 0 || (order == 0 && rival.date().isBefore(held.date()));
    }

    Scores with(Round round) {
        return isBeatenBy(round)
                ? with(Map.of(key(round.game(), round.variant(), round.hinted()), bestOf(round)))
                : this;
    }

    /** The better of each pair of bests. */
    Scores with(Scores other) {
        return with(other.bests);
    }

    private Scores with(Map<List<String>, Best> rivals) {
        Map<List<String>, Best> merged = new LinkedHashMap<>(bests);
        rivals.forEach((key, rival) -> {
            if (isBeatenBy(key, rival)) {
                merged.put(key, rival);
            }
        });
        return new Scores(catalog, merged, source);
    }

    private static Best bestOf(Round round) {
        return new Best(round.outcome().orElseThrow().score(), round.millis(), round.date());
    }
}
