package hunch.play;

import hunch.core.Catalog;
import hunch.core.GameKit;
import hunch.core.Round;
import hunch.store.History;
import hunch.store.Store;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The figures of every variant that was played, in the catalog's order, and the history that they came from. */
public record Statistics(List<VariantFigures> figures, History history) {
    /** Reads the whole history once, which may take a while. */
    public static Statistics gather(Catalog catalog, Store store) {
        Map<String, Map<String, VariantCounter>> counters = new HashMap<>();
        History history = store.history(round -> {
            if (round.kind() != Round.Kind.PRACTICE) {
                counters.computeIfAbsent(round.game(), game -> new HashMap<>())
                        .computeIfAbsent(
                                round.variant(), variant -> new VariantCounter(catalog.kit(round.game()), variant))
                        .count(round);
            }
        });
        List<VariantFigures> figures = new ArrayList<>();
        for (GameKit<?> kit : catalog.kits()) {
            Map<String, VariantCounter> played = counters.getOrDefault(kit.id(), Map.of());
            kit.rules().variants().stream()
                    .flatMap(variant -> Stream.ofNullable(played.get(variant)))
                    .forEach(counter -> figures.add(counter.figures()));
        }
        return new Statistics(figures, history);
    }
}
