package hunch.play;

import hunch.core.Deal;
import hunch.core.Moves;
import hunch.core.Round;
import hunch.play.records.HabitFigures;
import hunch.play.records.Records;
import hunch.play.records.Reviews;
import hunch.play.records.VariantFigures;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleConsumer;

/** Serves the player's own costliest positions again as retries, by habit. */
public final class Training {
    /** A position as it can be told from a retry: the deal and the moves that led to it. */
    private record Start(Deal deal, List<String> moves) {
        static Start of(HabitFigures.CostlyMove move) {
            return new Start(move.round().deal(), move.round().moves().subList(0, move.index()));
        }

        static Start ofRetry(Round retry) {
            return new Start(
                    retry.deal(),
                    retry.moves().stream()
                            .takeWhile(move -> Moves.redrawSeed(move).isEmpty())
                            .toList());
        }
    }

    private final Records records;
    private final Reviews reviews;
    private final Dealer dealer;
    private final Map<Start, Integer> timesRetried = new ConcurrentHashMap<>();
    private final Map<String, Drill> drillsByRound = new ConcurrentHashMap<>();

    Training(Records records, Reviews reviews, Dealer dealer) {
        this.records = records;
        this.reviews = reviews;
        this.dealer = dealer;
    }

    /**
     * Every habit of every variant, the costliest first. Reviews the rounds that were not yet, so it may take a while.
     */
    public List<Drill> drills(DoubleConsumer progress) {
        List<VariantFigures> all = statistics();
        List<Drill> drills = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            int done = i;
            drills.addAll(drills(all.get(i), share -> progress.accept((done + share) / all.size())));
        }
        drills.sort(Comparator.comparingDouble(Drill::weight).reversed());
        return drills;
    }

    /** The habits in the variant of this round, the costliest first. */
    public List<Drill> drillsLike(Round round, DoubleConsumer progress) {
        return statistics().stream()
                .filter(figures -> figures.kit().id().equals(round.game())
                        && figures.variant().equals(round.variant()))
                .flatMap(figures -> drills(figures, progress).stream())
                .toList();
    }

    private List<Drill> drills(VariantFigures figures, DoubleConsumer progress) {
        return reviews.trend(figures, progress).habits().stream()
                .map(habit -> new Drill(figures.kit(), figures.variant(), figures.par(), habit))
                .toList();
    }

    /** The same pass over the history counts the retries. */
    private List<VariantFigures> statistics() {
        Map<Start, Integer> retried = new HashMap<>();
        List<VariantFigures> figures = records.statistics(round -> {
            if (round.isRetry()) {
                retried.merge(Start.ofRetry(round), 1, Integer::sum);
            }
        });
        timesRetried.putAll(retried);
        return figures;
    }

    /** The costliest of the drill's positions among those that were retried least. */
    public Round start(Drill drill) {
        HabitFigures.CostlyMove move = Collections.min(
                drill.figures().moves(), Comparator.comparingInt(one -> timesRetried.getOrDefault(Start.of(one), 0)));
        timesRetried.merge(Start.of(move), 1, Integer::sum);
        Round retry = dealer.retry(move.round(), move.index());
        drillsByRound.put(retry.id(), drill);
        return retry;
    }

    /** The drill that served this round, if one did. */
    public Optional<Drill> drillOf(Round round) {
        return Optional.ofNullable(drillsByRound.get(round.id()));
    }
}
