package hunch.play;

import hunch.core.Measure;
import hunch.core.State;
import hunch.review.Review;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** How a finished match came out: who won, and who played best. The rows stand in the order of their results. */
public record MatchTable(Measure measure, List<Row> rows) {
    private static final double ROUNDING = 1e-9;

    /**
     * One player's match.
     *
     * @param place from 1; players with the same result share it
     * @param accuracy the mean of their rounds; none for a player who gave one up
     */
    public record Row(int player, int place, int result, OptionalDouble accuracy, double luck) {}

    /** Reviews every round, which may take a while. */
    public static <S extends State<S>> MatchTable of(Match<S> match) {
        List<Row> rows = IntStream.range(0, match.plan().players())
                .mapToObj(player -> row(match, player))
                .sorted(Comparator.comparingInt(Row::place))
                .toList();
        return new MatchTable(
                match.game()
                        .coach()
                        .orElseThrow()
                        .study(match.entries().get(0).round().state())
                        .measure(),
                rows);
    }

    private static <S extends State<S>> Row row(Match<S> match, int player) {
        List<Review> reviews = match.entriesOf(player).stream()
                .map(entry -> Review.of(match.game(), entry.round().round()))
                .toList();
        double[] accuracies = reviews.stream()
                .flatMapToDouble(review -> review.accuracy().stream())
                .toArray();
        OptionalDouble accuracy =
                accuracies.length == reviews.size() ? Arrays.stream(accuracies).average() : OptionalDouble.empty();
        long ahead = IntStream.range(0, match.plan().players())
                .filter(other -> match.game().goal().compare(match.total(other), 0, match.total(player), 0) < 0)
                .count();
        return new Row(
                player,
                (int) ahead + 1,
                match.total(player),
                accuracy,
                reviews.stream().mapToDouble(Review::luck).sum());
    }

    public List<Integer> winners() {
        return rows.stream().filter(row -> row.place() == 1).map(Row::player).toList();
    }

    /** Those with the highest accuracy; nobody when all gave up. */
    public List<Integer> playedBest() {
        double highest = rows.stream()
                .flatMapToDouble(row -> row.accuracy().stream())
                .max()
                .orElse(0);
        return rows.stream()
                .filter(row -> row.accuracy().orElse(-1) > highest - ROUNDING)
                .map(Row::player)
                .toList();
    }
}
