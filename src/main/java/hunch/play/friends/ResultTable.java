package hunch.play.friends;

import hunch.base.Message;
import hunch.coach.Habit;
import hunch.coach.Measure;
import hunch.core.Game;
import hunch.play.review.Reviews;
import hunch.review.Review;
import hunch.review.ReviewedRound;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/** The standings of a match, a duel or a group: who won, and who played best. The best result is the first row. */
public record ResultTable(Comparison comparison, List<Row> rows) {
    /**
     * One player's rounds.
     *
     * @param player the player's index in the comparison, from 0
     * @param place the player's rank, from 1; players with the same result share a rank
     * @param total the sum of the scores of the player's rounds
     */
    public record Row(int player, Message name, int place, int total, List<ReviewedRound> rounds) {
        /** Returns the mean accuracy of the player's rounds, or empty if any has none, as after giving up. */
        public OptionalDouble accuracy() {
            return Ranking.accuracy(rounds);
        }

        public double luck() {
            return reviews().mapToDouble(Review::luck).sum();
        }

        /** Returns the sum of the rounds' pars, which is the scale of their luck. */
        public double par() {
            return reviews().mapToDouble(review -> review.par().amount()).sum();
        }

        private Stream<Review> reviews() {
            return rounds.stream().flatMap(round -> round.review().stream());
        }

        private Stream<Habit> habits() {
            return reviews()
                    .flatMap(review -> review.moves().stream())
                    .flatMap(played -> played.graded().habit().stream());
        }
    }

    /** A habit, and how many of the players showed it. */
    public record SharedHabit(Habit habit, long players) {}

    /**
     * Builds the table by reviewing every round, which may take a while. {@code progress} is told values from 0 to 1.
     */
    public static ResultTable of(Comparison comparison, Reviews reviews, DoubleConsumer progress) {
        Game<?> game = comparison.game();
        List<Comparison.Player> players = comparison.players();
        Comparator<Comparison.Player> order = comparison.byResult();
        List<Row> rows = new ArrayList<>();
        for (Comparison.Player player : players) {
            long ahead = players.stream()
                    .filter(other -> order.compare(other, player) < 0)
                    .count();
            List<ReviewedRound> rounds =
                    player.rounds().stream().map(reviews::of).toList();
            rows.add(
                    new Row(rows.size(), player.name(), (int) ahead + 1, Ranking.total(game, player.rounds()), rounds));
            progress.accept((double) rows.size() / players.size());
        }
        rows.sort(Comparator.comparingInt(Row::place));
        return new ResultTable(comparison, List.copyOf(rows));
    }

    /** Returns the unit of the luck figures, or empty in a game without a coach, which has no luck or accuracy. */
    public Optional<Measure> measure() {
        return rows.get(0).reviews().findFirst().map(Review::measure);
    }

    public List<Row> winners() {
        return rows.stream().filter(row -> row.place() == 1).toList();
    }

    /** Returns the players who come first by play; none if no player has an accuracy. */
    public List<Row> playedBest() {
        Comparator<Row> order = Comparator.comparing(Row::rounds, Ranking.byPlay());
        Row best = Collections.min(rows, order);
        return rows.stream()
                .filter(row -> row.accuracy().isPresent() && order.compare(row, best) == 0)
                .toList();
    }

    /**
     * Returns the habit that the most players showed, with ties going to the one shown in more moves. Returns empty if
     * there is none or the moves are hidden.
     */
    public Optional<SharedHabit> commonestHabit() {
        List<Habit> shown = comparison.hidden()
                ? List.of()
                : rows.stream().flatMap(Row::habits).toList();
        return shown.stream()
                .distinct()
                .map(habit -> new SharedHabit(
                        habit,
                        rows.stream()
                                .filter(row -> row.habits().anyMatch(habit::equals))
                                .count()))
                .max(Comparator.comparingLong(SharedHabit::players)
                        .thenComparingInt(shared -> Collections.frequency(shown, shared.habit())));
    }
}
