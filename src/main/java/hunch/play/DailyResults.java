package hunch.play;

import hunch.core.Catalog;
import hunch.core.Round;
import hunch.store.Store;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The dailies that the player finished, each as the round that counted. */
public final class DailyResults {
    private record Key(String game, LocalDate date) {}

    private final Catalog catalog;
    private final Map<Key, Round> rounds = new HashMap<>();

    /** Reads the whole history. */
    DailyResults(Catalog catalog, Store store) {
        this.catalog = catalog;
        store.history(round -> {
            if (round.kind() == Round.Kind.DAILY) {
                rounds.putIfAbsent(new Key(round.game(), round.date()), round);
            }
        });
    }

    /** Empty also where the round's line was edited until its moves make no finished round. */
    public Optional<Round> of(String game, LocalDate date) {
        return Optional.ofNullable(rounds.get(new Key(game, date))).filter(catalog.kit(game)::replaysToItsEnd);
    }
}
