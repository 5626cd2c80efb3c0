package hunch.play.records;

import hunch.core.Catalog;
import hunch.core.GameKit;
import hunch.core.Result;
import hunch.core.Round;
import hunch.store.Store;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What the finished rounds add up to. All but the bests read the whole history, which may take a while. */
public final class Records {
    private final Catalog catalog;
    private final Store store;

    public Records(Catalog catalog, Store store) {
        this.catalog = catalog;
        this.store = store;
    }

    public Bests bests() {
        return new Bests(store.scores());
    }

    /** Every standard variant, played or not, and after each game's own any other that has a best. */
    public List<BestsOfVariant> bestsByVariant() {
        Bests bests = bests();
        return catalog.kits().stream()
                .flatMap(kit -> Stream.concat(
                                kit.rules().standardVariants().stream(), bests.variants(kit.id()).stream())
                        .distinct()
                        .map(variant -> new BestsOfVariant(
                                kit,
                                variant,
                                bests.best(kit.id(), variant, false),
                                bests.best(kit.id(), variant, true))))
                .toList();
    }

    public PastRounds history() {
        return new PastRounds(catalog, store);
    }

    /** The figures of every variant that was played, in the catalog's order. Practice is not counted. */
    public List<VariantFigures> statistics() {
        return statistics(round -> {});
    }

    /** The same, showing every round to an onlooker on the way. */
    public List<VariantFigures> statistics(Consumer<Round> onlooker) {
        Map<String, Map<String, VariantCounter>> counters = new HashMap<>();
        store.history(round -> {
            onlooker.accept(round);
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

    /** Every finished round at once, in one pass over the file. */
    public List<Round> newestFirst() {
        List<Round> rounds = new ArrayList<>();
        store.history(rounds::add);
        rounds.sort(Comparator.comparingLong(Round::startedAt));
        Collections.reverse(rounds);
        return rounds;
    }

    /** The round with this id, or the latest one. */
    public Result<Round> toReview(Optional<String> id) {
        if (id.isEmpty()) {
            PastRounds history = history();
            return history.size() == 0 ? Result.reject("history.empty") : history.toReview(0);
        }
        List<Round> found = new ArrayList<>();
        store.history(round -> {
            if (round.id().equalsIgnoreCase(id.get().strip())) {
                found.add(round);
            }
        });
        if (found.isEmpty()) {
            return Result.reject("history.unknown", id.get());
        }
        Round round = found.get(0);
        return catalog.kit(round.game()).replaysToItsEnd(round)
                ? Result.accept(round)
                : Result.reject("history.unplayable");
    }
}
