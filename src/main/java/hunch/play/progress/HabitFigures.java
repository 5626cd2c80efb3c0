package hunch.play.progress;

import hunch.base.Lists;
import hunch.coach.Habit;
import hunch.coach.RoundSummary;
import hunch.core.Round;
import java.util.Comparator;
import java.util.List;

/**
 * The statistics of one habit over the latest rounds of a variant.
 *
 * @param rounds the number of those rounds in which the habit showed
 * @param outOf the number of rounds examined
 * @param moves the moves that showed the habit, the costliest first
 */
public record HabitFigures(Habit habit, int rounds, int outOf, Course course, List<Occurrence> moves) {
    /** The change in the habit's cost from the player's first rounds to their latest. */
    public enum Course {
        UNKNOWN,
        FADING,
        STEADY,
        GROWING
    }

    /**
     * A move that showed the habit, identified by its round and its index in that round's moves.
     *
     * @param cost the part of the round's shortfall from par that is due to this move
     */
    public record Occurrence(Round round, int index, double cost) {}

    /**
     * Computes the figures of {@code habit} from {@code reviewed}: the first and the latest rounds that were played to
     * their end, oldest first.
     *
     * @param givesUpMore whether the player gives up more rounds than at first, which hides a habit without curing it
     */
    static HabitFigures of(Habit habit, Par par, List<Trend.Reviewed> reviewed, boolean givesUpMore) {
        List<List<Occurrence>> byRound =
                reviewed.stream().map(round -> movesShowing(habit, par, round)).toList();
        List<List<Occurrence>> latest = Lists.last(byRound, Trend.ROUNDS);
        return new HabitFigures(
                habit,
                (int) latest.stream().filter(moves -> !moves.isEmpty()).count(),
                latest.size(),
                course(byRound.stream().map(HabitFigures::sum).toList(), givesUpMore),
                latest.stream()
                        .flatMap(List::stream)
                        .sorted(Comparator.comparingDouble(Occurrence::cost).reversed())
                        .toList());
    }

    private static List<Occurrence> movesShowing(Habit habit, Par par, Trend.Reviewed reviewed) {
        RoundSummary summary = reviewed.summary();
        double shortfall = par.shortfall(par.worthOf(summary));
        // The moves' costs can add up to more than a round can lose, so they are scaled to its shortfall.
        double scale = shortfall > 0 && summary.cost() > 0 ? shortfall / summary.cost() : 1;
        return summary.lapses().stream()
                .filter(lapse -> lapse.habit().equals(habit.id())
                        && lapse.move() < reviewed.round().moves().size())
                .map(lapse -> new Occurrence(reviewed.round(), lapse.move(), scale * lapse.cost()))
                .toList();
    }

    private static Course course(List<Double> costs, boolean givesUpMore) {
        if (Change.roundsMissing(costs.size()) > 0) {
            return Course.UNKNOWN;
        }
        return switch (Change.inLosses(costs)) {
            case BETTER -> givesUpMore ? Course.STEADY : Course.FADING;
            case WORSE -> Course.GROWING;
            case UNCLEAR -> Course.STEADY;
        };
    }

    /** Returns the total cost of the moves that showed the habit. */
    public double cost() {
        return sum(moves);
    }

    private static double sum(List<Occurrence> moves) {
        return moves.stream().mapToDouble(Occurrence::cost).sum();
    }
}
