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

/** How a match, a duel or a comparison came out: who won, and who played best. The best result stands first. */
public record ResultTable(Comparison comparison, List<Row> rows) {
    private static final double ROUNDING = 1e-9;

    /**
     * One player's rounds.
     *
     * @param player their place in the comparison, from 0
     * @param place from 1; players with the same result share it
     * @param total what their rounds count together
     */
    public record Row(int player, Message name, int place, int total, List<ReviewedRound> rounds) {
        /** The mean of their rounds; none for a player who gave one up. */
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

    /** What decides a player's place. Results travel with whole seconds, so the time is counted in those. */
    private record Total(boolean ranked, int total, long seconds) {}

    /** Reviews every round, which may take a while. Progress runs from 0 to 1. */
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

    /** A game with matches says what a lost round counts. In any other, a round must be won to be ranked. */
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

    /** The unit of the luck. Empty in a game without a coach, which measures neither luck nor accuracy. */
    public Optional<Measure> measure() {
        return rows.get(0).reviews().findFirst().map(Review::measure);
    }

    public List<Row> winners() {
        return rows.stream().filter(row -> row.place() == 1).toList();
    }

    /** The players with the highest accuracy; nobody when all gave up. */
    public List<Row> playedBest() {
        double highest = rows.stream()
                .flatMapToDouble(row -> row.accuracy().stream())
                .max()
                .orElse(0);
        return rows.stream()
                .filter(row -> row.accuracy().orElse(-1) > highest - ROUNDING)
                .toList();
    }

    /** The habit that the most players showed; of equals, the one that was shown most often. Hidden moves have none. */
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
