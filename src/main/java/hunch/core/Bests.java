package hunch.core;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The best score of each variant, with and without hints. Immutable. */
public final class Bests {
    private final Catalog catalog;
    private final Map<Variant<?>, Best> unaided = new LinkedHashMap<>();
    private final Map<Variant<?>, Best> hinted = new LinkedHashMap<>();

    /** A personal best, with its variant and whether hints were used. */
    public record Entry(Variant<?> variant, boolean hinted, Best best) {}

    /** Keeps the best of the candidates for each variant. */
    public Bests(Catalog catalog, Stream<Entry> candidates) {
        this.catalog = catalog;
        candidates.forEachOrdered(entry -> {
            if (isBeatenBy(entry)) {
                (entry.hinted() ? hinted : unaided).put(entry.variant(), entry.best());
            }
        });
    }

    /** Returns an entry for each of {@code rounds} that could be a best: a won round that was not practice. */
    public static Stream<Entry> candidates(List<Round> rounds) {
        return rounds.stream()
                .filter(round -> round.won() && round.kind() != Round.Kind.PRACTICE)
                .map(round -> new Entry(
                        round.variant(),
                        round.hinted(),
                        new Best(round.outcome().orElseThrow().score(), round.millis(), round.date())));
    }

    public Optional<Best> of(Variant<?> variant, boolean withHints) {
        return Optional.ofNullable((withHints ? hinted : unaided).get(variant));
    }

    public boolean has(Variant<?> variant) {
        return unaided.containsKey(variant) || hinted.containsKey(variant);
    }

    public Stream<Entry> entries() {
        return Stream.concat(
                unaided.entrySet().stream().map(best -> new Entry(best.getKey(), false, best.getValue())),
                hinted.entrySet().stream().map(best -> new Entry(best.getKey(), true, best.getValue())));
    }

    public Bests with(List<Round> rounds) {
        return with(candidates(rounds));
    }

    public Bests with(Stream<Entry> candidates) {
        return new Bests(catalog, Stream.concat(entries(), candidates));
    }

    /**
     * Returns whether {@code candidate} would replace the current best. Of two equal results the one with the earlier
     * date is the best, even when it is imported later.
     */
    public boolean isBeatenBy(Entry candidate) {
        Best challenger = candidate.best();
        return of(candidate.variant(), candidate.hinted())
                .map(held -> {
                    int order = catalog.gameOf(candidate.variant())
                            .goal()
                            .compare(challenger.score(), challenger.millis(), held.score(), held.millis());
                    return order < 0 || (order == 0 && challenger.date().isBefore(held.date()));
                })
                .orElse(true);
    }
}
