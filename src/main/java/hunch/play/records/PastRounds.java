package hunch.play.records;

import hunch.core.Catalog;
import hunch.core.GameKit;
import hunch.core.Result;
import hunch.core.Round;
import hunch.store.History;
import hunch.store.Store;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The finished rounds, newest first. Each is read when it is asked for, so a long history takes little memory. */
public final class PastRounds {
    private final Catalog catalog;
    private final History history;
    private final List<Glimpse> newestFirst = new ArrayList<>();

    /** All that is kept of a round, to filter and fold by. */
    private record Glimpse(GameKit<?> kit, long startedAt, Optional<Run> run, int score) {}

    /** Rounds without a choice in them fold together where they follow one another and agree in all of this. */
    private record Run(String game, String variant, LocalDate date, Round.Kind kind) {}

    /**
     * One round, or a run of rounds of pure luck.
     *
     * @param index the place of its latest round
     * @param score the sum over its rounds
     */
    public record Row(int index, int rounds, long score) {}

    PastRounds(Catalog catalog, Store store) {
        this.catalog = catalog;
        Map<Run, Optional<Run>> runs = new HashMap<>();
        this.history = store.history(round -> newestFirst.add(glimpse(round, runs)));
        /* The history's own order: by the time, and then by the place in the file. */
        newestFirst.sort(Comparator.comparingLong(Glimpse::startedAt));
        Collections.reverse(newestFirst);
    }

    private Glimpse glimpse(Round round, Map<Run, Optional<Run>> runs) {
        GameKit<?> kit = catalog.kit(round.game());
        Optional<Run> run = kit.rules().hasChoices(round.variant())
                ? Optional.empty()
                : runs.computeIfAbsent(
                        new Run(round.game(), round.variant(), round.date(), round.kind()), Optional::of);
        return new Glimpse(
                kit, round.startedAt(), run, round.outcome().orElseThrow().score());
    }

    public int size() {
        return history.size();
    }

    /** The rounds of one game or of all, with each run folded into one row. */
    public List<Row> rows(Optional<String> game) {
        List<Row> rows = new ArrayList<>();
        for (int index = 0; index < newestFirst.size(); index++) {
            Glimpse round = newestFirst.get(index);
            if (game.isPresent() && !game.get().equals(round.kit().id())) {
                continue;
            }
            if (index > 0
                    && round.run().isPresent()
                    && round.run().equals(newestFirst.get(index - 1).run())) {
                Row run = rows.remove(rows.size() - 1);
                rows.add(new Row(run.index(), run.rounds() + 1, run.score() + round.score()));
            } else {
                rows.add(new Row(index, 1, round.score()));
            }
        }
        return rows;
    }

    /** A row for each round of a run. */
    public List<Row> unfold(Row run) {
        return IntStream.range(run.index(), run.index() + run.rounds())
                .mapToObj(index -> new Row(index, 1, newestFirst.get(index).score()))
                .toList();
    }

    /** Empty when there is none, or when the file has changed since. */
    public Optional<Round> get(int index) {
        return history.get(index);
    }

    /** Rejected when the round's line was edited until its moves make no finished round. */
    public Result<Round> toReview(int index) {
        return get(index)
                .filter(round -> catalog.kit(round.game()).replaysToItsEnd(round))
                .map(Result::accept)
                .orElseGet(() -> Result.reject("history.unplayable"));
    }
}
