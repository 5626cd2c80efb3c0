package hunch.play.friends;

import hunch.base.Message;
import hunch.coach.Habit;
import hunch.coach.Measure;
import hunch.core.Game;
import hunch.core.Goal;
import hunch.core.Round;
import hunch.core.State;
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
    private static final double ROUNDING = 1e-9;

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
            return rounds.stream().allMatch(round -> round.accuracy().isPresent())
                    ? rounds.stream()
                            .flatMapToDouble(round -> round.accuracy().stream())
                            .average()
                    : OptionalDouble.empty();
        }

        public double luck() {
            return reviews().mapToDouble(Review::luck).sum();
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

    /** The figures that decide a player's rank. The time is in whole seconds, because result codes hold no more. */
    private record Total(boolean ranked, int total, long seconds) {}

    /**
     * Builds the table by reviewing every round, which may take a while. {@code progress} is told values from 0 to 1.
     */
    public static ResultTable of(Comparison comparison, Reviews reviews, DoubleConsumer progress) {
        Game<?> game = comparison.game();
        List<Total> totals = comparison.players().stream()
                .map(player -> total(game, player.rounds()))
                .toList();
        List<Row> rows = new ArrayList<>();
        for (Comparison.Player player : comparison.players()) {
            Total total = totals.get(rows.size());
            long ahead = totals.stream()
                    .filter(other -> beats(game.goal(), other, total))
                    .count();
            List<ReviewedRound> rounds =
                    player.rounds().stream().map(reviews::of).toList();
            rows.add(new Row(rows.size(), player.name(), (int) ahead + 1, total.total(), rounds));
            progress.accept((double) rows.size() / totals.size());
        }
        rows.sort(Comparator.comparingInt(Row::place));
        return new ResultTable(comparison, List.copyOf(rows));
    }

    /**
     * Adds up one player's rounds. A game with matches gives a lost round a score; in any other game, a player who lost
     * a round is unranked.
     */
    private static <S extends State<S>> Total total(Game<S> game, List<Round> rounds) {
        int total = rounds.stream()
                .map(round -> game.replay(round).state())
                .mapToInt(
                        state -> game.matches().map(rules -> rules.score(state)).orElse(state.score()))
                .sum();
        long millis = game.goal() == Goal.QUICKEST
                ? rounds.stream().mapToLong(Round::millis).sum()
                : 0;
        return new Total(game.matches().isPresent() || rounds.stream().allMatch(Round::won), total, millis / 1000);
    }

    private static boolean beats(Goal goal, Total one, Total other) {
        return one.ranked()
                && (!other.ranked() || goal.compare(one.total(), one.seconds(), other.total(), other.seconds()) < 0);
    }

    /** Returns the unit of the luck figures, or empty in a game without a coach, which has no luck or accuracy. */
    public Optional<Measure> measure() {
        return rows.get(0).reviews().findFirst().map(Review::measure);
    }

    public List<Row> winners() {
        return rows.stream().filter(row -> row.place() == 1).toList();
    }

    /** Returns the players with the highest accuracy; none if no player has an accuracy. */
    public List<Row> playedBest() {
        double highest = rows.stream()
                .flatMapToDouble(row -> row.accuracy().stream())
                .max()
                .orElse(0);
        return rows.stream()
                .filter(row -> row.accuracy().orElse(-1) > highest - ROUNDING)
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
