package hunch.store;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hunch.core.Best;
import hunch.core.Bests;
import hunch.core.Catalog;
import hunch.core.Game;
import hunch.core.Variant;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * The content of {@code scores.json}: the best scores.
 *
 * @param best the scores by game id and then by variant id; entries for unknown games and variants are kept unread
 */
record ScoresJson(
        long version,
        Map<String, JsonNode> best,

        @JsonAnySetter @JsonAnyGetter @JsonSetter(nulls = Nulls.AS_EMPTY)
        Map<String, JsonNode> unknown)
        implements StoredFile {
    static final ScoresJson EMPTY = new ScoresJson(Json.VERSION, Map.of(), Map.of());

    /** The two best scores of one variant: without hints and with hints. */
    private record VariantBests(
            @JsonSetter(nulls = Nulls.SET) @Nullable BestJson unaided,
            @JsonSetter(nulls = Nulls.SET) @Nullable BestJson hinted) {}

    private record BestJson(long score, long millis, LocalDate date) {}

    /** Returns this object after checking that the best scores of every known variant can be read. */
    ScoresJson checked(Catalog catalog) throws IOException {
        entries(catalog);
        return this;
    }

    /** Returns the best scores. The content must already have passed {@link #checked}. */
    Bests bests(Catalog catalog) {
        return new Bests(catalog, Uncheck.apply(this::entries, catalog).stream());
    }

    private List<Bests.Entry> entries(Catalog catalog) throws IOException {
        List<Bests.Entry> entries = new ArrayList<>();
        for (Game<?> game : catalog.games()) {
            JsonNode variants = best.getOrDefault(game.id(), JsonNodeFactory.instance.objectNode());
            BadDataException.require(variants.isObject(), game.id());
            for (Map.Entry<String, JsonNode> stored : variants.properties()) {
                Optional<Variant<?>> variant = catalog.variant(game.id(), stored.getKey());
                if (variant.isPresent()) {
                    BadDataException.require(stored.getValue().isObject(), stored.getKey());
                    VariantBests bests = Json.bind(stored.getValue(), VariantBests.class);
                    add(entries, variant.get(), false, bests.unaided());
                    add(entries, variant.get(), true, bests.hinted());
                }
            }
        }
        return entries;
    }

    private static void add(List<Bests.Entry> entries, Variant<?> variant, boolean hinted, @Nullable BestJson best)
            throws BadDataException {
        if (best != null) {
            BadDataException.require(best.score() <= RoundJson.MAX_SCORE, "score");
            BadDataException.require(best.millis() <= RoundJson.MAX_MILLIS, "millis");
            entries.add(new Bests.Entry(variant, hinted, new Best((int) best.score(), best.millis(), best.date())));
        }
    }

    /** Returns a copy with {@code bests} written over the stored scores. Unknown fields are kept at every depth. */
    ScoresJson with(Bests bests) {
        ObjectNode games =
                JsonNodeFactory.instance.objectNode().<ObjectNode>setAll(best).deepCopy();
        bests.entries()
                .forEach(entry -> games.withObjectProperty(entry.variant().gameId())
                        .withObjectProperty(entry.variant().id())
                        .withObjectProperty(entry.hinted() ? "hinted" : "unaided")
                        .setAll(Json.mapper().<ObjectNode>valueToTree(entry.best())));
        return new ScoresJson(Json.VERSION, Json.mapper().convertValue(games, new TypeReference<>() {}), unknown);
    }
}
