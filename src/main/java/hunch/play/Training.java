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

/** Serves the positions in which a habit showed as whole retries, for the word "train" in plain mode. */
public final class Training {
    /** A position as it can be told from a retry: the deal and the moves that led to it. */
    private record Start(Deal deal, List<String> moves) {
        static Start of(HabitFigures.CostlyMove move) {
            return new Start(
                    move.round().deal(),
                    move.round().moves().subList(0, move.index()).stream()
                            .filter(Moves::isPlay)
                            .toList());
        }

        static Start ofRetry(Round retry) {
            return new Start(
                    retry.deal(),
                    retry.moves().stream()
                            .takeWhile(move -> Moves.redrawSeed(move).isEmpty())
                            .filter(Moves::isPlay)
                            .toList());
        }
    }

    private final Records records;
    private final Reviews reviews;
    private final Rounds rounds;
    private final Map<Start, Integer> timesRetried = new ConcurrentHashMap<>();
    private final Map<String, TrainedHabit> habitsByRound = new ConcurrentHashMap<>();

    Training(Records records, Reviews reviews, Rounds rounds) {
        this.records = records;
        this.reviews = reviews;
        this.rounds = rounds;
    }

    /**
     * Every habit of every variant, the costliest first. Reviews the rounds that were not yet, so it may take a while.
     */
    public List<TrainedHabit> habits(DoubleConsumer progress) {
        List<VariantFigures> all = statistics();
        List<TrainedHabit> habits = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            int done = i;
            habits.addAll(habits(all.get(i), share -> progress.accept((done + share) / all.size())));
        }
        habits.sort(Comparator.comparingDouble(TrainedHabit::weight).reversed());
        return habits;
    }

    /** The habits in the variant of this round, the costliest first. */
    public List<TrainedHabit> habitsLike(Round round, DoubleConsumer progress) {
        return statistics().stream()
                .filter(figures -> figures.variant().equals(round.variant()))
                .flatMap(figures -> habits(figures, progress).stream())
                .toList();
    }

    private List<TrainedHabit> habits(VariantFigures figures, DoubleConsumer progress) {
        return reviews.trend(figures, progress).habits().stream()
                .map(shown -> new TrainedHabit(
                        figures.game(), figures.variant(), figures.par().orElseThrow(), shown))
                .toList();
    }

    /** The same pass over the history counts the retries. */
    private List<VariantFigures> statistics() {
        Map<Start, Integer> retried = new HashMap<>();
        records.newestFirst().forEach(round -> {
            if (round.isRetry()) {
                retried.merge(Start.ofRetry(round), 1, Integer::sum);
            }
        });
        timesRetried.putAll(retried);
        return records.statistics();
    }

    /** The costliest of the habit's positions among those that were retried least. */
    public Round start(TrainedHabit habit) {
        HabitFigures.CostlyMove move = Collections.min(
                habit.figures().moves(), Comparator.comparingInt(one -> timesRetried.getOrDefault(Start.of(one), 0)));
        timesRetried.merge(Start.of(move), 1, Integer::sum);
        Round retry = rounds.retry(move.round(), move.index());
        habitsByRound.put(retry.id(), habit);
        return retry;
    }

    /** The habit that served this round, if one did. */
    public Optional<TrainedHabit> habitOf(Round round) {
        return Optional.ofNullable(habitsByRound.get(round.id()));
    }

    /** The next position of the habit that served this round, if one did. */
    public Optional<Round> next(Round finished) {
        return habitOf(finished).map(this::start);
    }
}
