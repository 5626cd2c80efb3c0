package hunch.play.progress;

import hunch.base.Result;
import hunch.core.Catalog;
import hunch.core.Round;
import hunch.core.Variant;
import hunch.store.Store;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lists and finds the finished rounds, and groups them for statistics. A method may wait for the history to be read.
 */
public final class FinishedRounds {
    private final Catalog catalog;
    private final Store store;

    public FinishedRounds(Catalog catalog, Store store) {
        this.catalog = catalog;
        this.store = store;
    }

    public List<Round> newestFirst() {
        List<Round> rounds = new ArrayList<>(store.history().rounds());
        rounds.sort(Comparator.comparingLong(Round::startedAt));
        Collections.reverse(rounds);
        return rounds;
    }

    /** Returns the figures of every variant that was played, in the catalog's order. Practice is not counted. */
    public List<VariantFigures> statistics() {
        Map<Variant<?>, List<Round>> played = store.history().rounds().stream()
                .filter(round -> round.kind() != Round.Kind.PRACTICE)
                .sorted(Comparator.comparingLong(Round::startedAt))
                .collect(Collectors.groupingBy(Round::variant));
        return catalog.games().stream()
                .flatMap(game -> game.variants().all().stream()
                        .flatMap(variant -> Stream.ofNullable(played.get(variant))
                                .map(rounds -> new VariantFigures(game, variant, rounds))))
                .toList();
    }

    /**
     * Returns the finished round with {@code id}, or the latest if {@code id} is empty. Rejects if there is no such
     * round or it cannot be replayed.
     */
    public Result<Round> find(Optional<String> id) {
        return newestFirst().stream()
                .filter(round ->
                        id.isEmpty() || round.id().equalsIgnoreCase(id.get().strip()))
                .findFirst()
                .map(FinishedRounds::replayable)
                .orElseGet(() ->
                        id.isEmpty() ? Result.reject("history.empty") : Result.reject("history.unknown", id.get()));
    }

    /** Accepts {@code round} if its moves replay to a finished round. A hand-edited line of the history may not. */
    public static Result<Round> replayable(Round round) {
        return round.replaysToItsEnd() ? Result.accept(round) : Result.reject("history.unplayable");
    }
}
