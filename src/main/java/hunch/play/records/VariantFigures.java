package hunch.play.records;

import hunch.core.Estimate;
import hunch.core.GameKit;
import hunch.core.Measure;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.core.SeededRandom;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The record of one variant.
 *
 * @param winsByScore where the time is the result, by seconds
 * @param streak the wins in a row up to the latest round
 * @param latest the latest rounds that were played to their end, oldest first
 * @param latestUnaided the same, of those without a hint
 */
public record VariantFigures(
        GameKit<?> kit,
        String variant,
        int played,
        int streak,
        int longestStreak,
        SortedMap<Integer, Integer> winsByScore,
        List<Round> latest,
        List<Round> latestUnaided) {

    /** The won rounds whose score lies in a range, both ends included. */
    public record Band(int from, int to, int rounds) {}

    /** Each draw's share of all those in the latest rounds, and the name of that list in JSON. */
    public record DrawShares(String field, List<Double> shares) {}

    /** What best play achieves on average. */
    public record Par(Measure measure, Estimate worth) {
        /** May take a while. */
        public static <S> Optional<Par> of(GameKit<S> kit, String variant) {
            if (!kit.isCoached()) {
                return Optional.empty();
            }
            S start = kit.rules().start(variant, new SeededRandom(0));
            return Optional.of(new Par(kit.coach().measure(start), kit.coach().value(start)));
        }

        /** Whether par is a score that falls in this band. */
        public boolean liesIn(Band band) {
            long score = Math.round(worth.amount());
            return measure != Measure.CHANCE && score >= band.from() && score <= band.to();
        }
    }

    public int won() {
        return winsByScore.values().stream().mapToInt(Integer::intValue).sum();
    }

    public double averageScore() {
        double sum = winsByScore.entrySet().stream()
                .mapToDouble(wins -> (double) wins.getKey() * wins.getValue())
                .sum();
        return sum / Math.max(1, won());
    }

    /** That of a game that {@link GameKit#isCoached}. */
    public Par par() {
        return parIfAny().orElseThrow();
    }

    /** Empty in a game without a coach. */
    public Optional<Par> parIfAny() {
        return Par.of(kit, variant);
    }

    /** The spread of the won rounds in at most so many equal bands, reaching far enough to take in par. */
    public List<Band> spread(Optional<Par> par, int mostBands) {
        IntSummaryStatistics scores =
                winsByScore.keySet().stream().mapToInt(score -> score).summaryStatistics();
        par.filter(known -> known.measure() != Measure.CHANCE && won() > 0)
                .ifPresent(known -> scores.accept((int) Math.round(known.worth().amount())));
        List<Band> bands = new ArrayList<>();
        long width = ((long) scores.getMax() - scores.getMin()) / mostBands + 1;
        for (long from = scores.getMin(); from <= scores.getMax(); from += width) {
            int first = (int) from;
            int last = (int) Math.min(Integer.MAX_VALUE, from + width - 1);
            int rounds = winsByScore.tailMap(first).entrySet().stream()
                    .filter(wins -> wins.getKey() <= last)
                    .mapToInt(Map.Entry::getValue)
                    .sum();
            bands.add(new Band(first, last, rounds));
        }
        return bands;
    }

    /** Empty in a game that counts no draws. */
    public Optional<DrawShares> drawShares() {
        return drawShares(kit);
    }

    private <S> Optional<DrawShares> drawShares(GameKit<S> game) {
        return game.narrator().drawTally().flatMap(tally -> {
            SortedMap<Integer, Integer> byDraw = new TreeMap<>();
            for (Round round : latest) {
                List<Integer> counts = Replay.of(game.rules(), round)
                        .value()
                        .map(Replay::state)
                        .map(tally.counts())
                        .orElse(List.of());
                IntStream.range(0, counts.size()).forEach(draw -> byDraw.merge(draw, counts.get(draw), Integer::sum));
            }
            double all = byDraw.values().stream().mapToInt(Integer::intValue).sum();
            List<Double> shares =
                    byDraw.values().stream().map(count -> count / all).toList();
            return all == 0 ? Optional.empty() : Optional.of(new DrawShares(tally.field(), shares));
        });
    }
}
