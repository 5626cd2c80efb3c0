package hunch.play;

import hunch.core.Catalog;
import hunch.core.GameKit;
import hunch.core.Round;
import hunch.store.Store;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What the finished rounds add up to. All but the bests read the whole history, which may take a while. */
public final class Records {
    private final Catalog catalog;
    private final Store store;

    Records(Catalog catalog, Store store) {
        this.catalog = catalog;
        this.store = store;
    }

    public Bests bests() {
        return new Bests(store.scores());
    }

    public PastRounds history() {
        return new PastRounds(catalog, store.history(round -> {}));
    }

    /** The figures of every variant that was played, in the catalog's order. Practice is not counted. */
    public List<VariantFigures> statistics() {
        Map<String, Map<String, VariantCounter>> counters = new HashMap<>();
        store.history(round -> {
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
        return figures;
    }

    public Trend trend(VariantFigures figures) {
        return Trend.of(figures, store);
    }
}
