package hunch.play.records;

import hunch.core.Habit;
import hunch.core.Round;
import java.util.Comparator;
import java.util.List;

/**
 * One habit over the latest rounds of a variant.
 *
 * @param rounds in how many of them it showed
 * @param outOf how many were looked at
 * @param moves the moves that showed it, the costliest first
 */
public record HabitFigures(Habit habit, int rounds, int outOf, Course course, List<CostlyMove> moves) {
    /** Fewer rounds than this say nothing of a change. */
    private static final int ROUNDS_FOR_A_COURSE = 6;

    /** One half of the rounds must cost this many times the other to count as a change. */
    private static final double CLEAR_CHANGE = 1.5;

    /** How its cost in the later half of the rounds compares with that in the earlier half. */
    public enum Course {
        UNKNOWN,
        FADING,
        STEADY,
        GROWING
    }

    /** A move by its round and its place there. */
    public record CostlyMove(Round round, int index, double cost) {}

    /** The rounds come oldest first. */
    static HabitFigures of(Habit habit, List<Trend.Reviewed> reviewed) {
        List<List<CostlyMove>> byRound =
                reviewed.stream().map(round -> movesShowing(habit, round)).toList();
        return new HabitFigures(
                habit,
                (int) byRound.stream().filter(moves -> !moves.isEmpty()).count(),
                byRound.size(),
                course(byRound.stream().map(HabitFigures::sum).toList()),
                byRound.stream()
                        .flatMap(List::stream)
                        .sorted(Comparator.comparingDouble(CostlyMove::cost).reversed())
                        .toList());
    }

    private static List<CostlyMove> movesShowing(Habit habit, Trend.Reviewed reviewed) {
        return reviewed.summary().lapses().stream()
                .filter(lapse -> lapse.habit().equals(habit.id())
                        && lapse.move() < reviewed.round().moves().size())
                .map(lapse -> new CostlyMove(reviewed.round(), lapse.move(), lapse.cost()))
                .toList();
    }

    private static Course course(List<Double> costs) {
        if (costs.size() < ROUNDS_FOR_A_COURSE) {
            return Course.UNKNOWN;
        }
        double earlier = Trend.earlier(costs);
        double lately = Trend.lately(costs);
        if (earlier > CLEAR_CHANGE * lately) {
            return Course.FADING;
        }
        return lately > CLEAR_CHANGE * earlier ? Course.GROWING : Course.STEADY;
    }

    /** What it cost in all. */
    public double cost() {
        return sum(moves);
    }

    private static double sum(List<CostlyMove> moves) {
        return moves.stream().mapToDouble(CostlyMove::cost).sum();
    }
}
