package hunch.play.records;

import hunch.core.GameKit;
import hunch.core.Round;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.LongStream;

/** Counts the rounds of one variant as they stream past, keeping only a few of them. */
final class VariantCounter {
    /** Draws are counted by replaying rounds, so only this many of the latest are looked at. */
    private static final int KEPT_FOR_DRAWS = 300;

    private final GameKit<?> kit;
    private final String variant;
    private final int kept;
    private final SortedMap<Integer, Integer> winsByScore = new TreeMap<>();
    private final Queue<Round> latestUnaided = new PriorityQueue<>(Comparator.comparingLong(Round::startedAt));
    private final Queue<Round> latest = new PriorityQueue<>(Comparator.comparingLong(Round::startedAt));

    /** Each round as its start time with its result in the lowest bit: after an import they come out of order. */
    private final LongStream.Builder timeline = LongStream.builder();

    VariantCounter(GameKit<?> kit, String variant) {
        this.kit = kit;
        this.variant = variant;
        this.kept = kit.narrator().drawTally().isPresent() ? KEPT_FOR_DRAWS : Trend.ROUNDS;
    }

    void count(Round round) {
        timeline.add(round.startedAt() << 1 | (round.won() ? 1 : 0));
        if (round.won()) {
            winsByScore.merge(
                    kit.rules().goal().figure(round.outcome().orElseThrow().score(), round.millis()), 1, Integer::sum);
        }
        if (!round.givenUp()) {
            keep(round, latest, kept);
        }
        if (!round.givenUp() && !round.hinted()) {
            keep(round, latestUnaided, Trend.ROUNDS);
        }
    }

    private static void keep(Round round, Queue<Round> rounds, int most) {
        rounds.add(round);
        if (rounds.size() > most) {
            rounds.remove();
        }
    }

    private static List<Round> oldestFirst(Queue<Round> rounds) {
        return rounds.stream()
                .sorted(Comparator.comparingLong(Round::startedAt))
                .toList();
    }

    VariantFigures figures() {
        long[] rounds = timeline.build().toArray();
        Arrays.sort(rounds);
        int streak = 0;
        int longestStreak = 0;
        for (long round : rounds) {
            streak = (round & 1) == 1 ? streak + 1 : 0;
            longestStreak = Math.max(longestStreak, streak);
        }

        return new VariantFigures(
                kit,
                variant,
                rounds.length,
                streak,
                longestStreak,
                winsByScore,
                oldestFirst(latest),
                oldestFirst(latestUnaided));
    }
}
