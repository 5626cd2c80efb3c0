package hunch.play.progress;

import hunch.base.Lists;
import hunch.coach.Measure;
import hunch.core.Game;
import hunch.core.Round;
import hunch.core.Variant;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The statistics of one variant.
 *
 * @param rounds the variant's finished rounds, except practice, oldest first
 */
public record VariantFigures(Game<?> game, Variant<?> variant, List<Round> rounds) {
    /** The most rounds in which die faces are counted. It is limited because counting replays each round. */
    private static final int ROUNDS_FOR_FACES = 300;

    /** One bar of a histogram: the number of won rounds with a score from {@code from} to {@code to}, inclusive. */
    public record Band(int from, int to, int rounds) {}

    public int played() {
        return rounds.size();
    }

    public int won() {
        return (int) rounds.stream().filter(Round::won).count();
    }

    /** Counts the consecutive wins that end with the latest round. */
    public int streak() {
        return (int) IntStream.range(0, played())
                .takeWhile(back -> rounds.get(played() - 1 - back).won())
                .count();
    }

    public int longestStreak() {
        int streak = 0;
        int longest = 0;
        for (Round round : rounds) {
            streak = round.won() ? streak + 1 : 0;
            longest = Math.max(longest, streak);
        }
        return longest;
    }

    /** Counts the won rounds by score or, in a game scored by time, by seconds taken. */
    public SortedMap<Integer, Integer> winsByScore() {
        return winningScores()
                .boxed()
                .collect(Collectors.toMap(score -> score, score -> 1, Integer::sum, TreeMap::new));
    }

    public double averageScore() {
        return winningScores().average().orElse(0);
    }

    /** Returns the mean score of all rounds, in which one that was lost or given up has the worst score. */
    public double averageWithLosses(Par par) {
        return (winningScores().asDoubleStream().sum() + (played() - won()) * par.worst()) / played();
    }

    private IntStream winningScores() {
        return rounds.stream()
                .filter(Round::won)
                .mapToInt(round ->
                        game.goal().figure(round.outcome().orElseThrow().score(), round.millis()));
    }

    /** Returns the latest {@code most} rounds that were not given up and that match {@code wanted}, oldest first. */
    List<Round> latest(int most, Predicate<Round> wanted) {
        List<Round> all = rounds.stream()
                .filter(round -> !round.givenUp() && wanted.test(round))
                .toList();
        return Lists.last(all, most);
    }

    /** Computes the variant's par, which may take a while. Returns empty in a game without a coach. */
    public Optional<Par> par() {
        return Par.of(game, variant);
    }

    /** Returns a histogram of the winning scores in at most {@code mostBands} equal bands, widened to include par. */
    public List<Band> spread(Optional<Par> par, int mostBands) {
        SortedMap<Integer, Integer> wins = winsByScore();
        IntSummaryStatistics scores =
                wins.keySet().stream().mapToInt(score -> score).summaryStatistics();
        par.filter(known -> known.measure() != Measure.CHANCE && !wins.isEmpty())
                .ifPresent(known -> scores.accept((int) Math.round(known.worth().amount())));
        List<Band> bands = new ArrayList<>();
        long width = ((long) scores.getMax() - scores.getMin()) / mostBands + 1;
        for (long from = scores.getMin(); from <= scores.getMax(); from += width) {
            int last = (int) Math.min(Integer.MAX_VALUE, from + width - 1);
            int count = wins.tailMap((int) from).entrySet().stream()
                    .filter(score -> score.getKey() <= last)
                    .mapToInt(Map.Entry::getValue)
                    .sum();
            bands.add(new Band((int) from, last, count));
        }
        return bands;
    }

    /** Returns the rounds whose dice {@link #faceShares} counts. */
    public List<Round> roundsForFaces() {
        return latest(ROUNDS_FOR_FACES, round -> true);
    }

    /** Returns each die face's share of all dice thrown, or an empty list if no dice were thrown. */
    public List<Double> faceShares() {
        if (variant.blank().faceCounts().isEmpty()) {
            return List.of();
        }
        List<List<Integer>> counts = roundsForFaces().stream()
                .flatMap(round -> round.replay().value().stream())
                .map(replay -> replay.state().faceCounts())
                .toList();
        double all = counts.stream()
                .flatMap(List::stream)
                .mapToInt(Integer::intValue)
                .sum();
        return all == 0
                ? List.of()
                : IntStream.range(0, counts.get(0).size())
                        .mapToObj(face -> counts.stream()
                                        .mapToInt(round -> round.get(face))
                                        .sum()
                                / all)
                        .toList();
    }
}
