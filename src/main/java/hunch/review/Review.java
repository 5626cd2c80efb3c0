package hunch.review;

import hunch.coach.Estimate;
import hunch.coach.Habit;
import hunch.coach.Measure;
import hunch.coach.RoundSummary;
import hunch.core.Game;
import hunch.core.Outcome;
import hunch.core.Round;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A round taken apart into skill and luck. Par, less the cost, plus the luck and the help, comes to the result.
 *
 * @param par the expected result of best play from the start
 * @param help what the facts from hints were worth
 * @param result the value of the last position: the score, plus what was still to come when the round stopped short
 */
public record Review(
        Measure measure,
        Outcome outcome,
        boolean givenUp,
        List<PlayedMove> moves,
        Estimate par,
        double help,
        double result) {

    public Review {
        moves = List.copyOf(moves);
    }

    /** Whether it is worth reviewing a finished round for its accuracy alone. */
    public static boolean givesAccuracy(Game<?> game, Round round) {
        return game.coach().isPresent() && !round.givenUp() && round.variant().hasChoices();
    }

    public double cost() {
        return moves.stream().mapToDouble(PlayedMove::cost).sum();
    }

    public double luck() {
        return moves.stream().mapToDouble(PlayedMove::luck).sum();
    }

    /**
     * How well the round was played, from 0 to 100, by its choices alone. A round given up or without a choice has
     * none.
     */
    public OptionalDouble accuracy() {
        if (givenUp || moves.stream().allMatch(PlayedMove::forced)) {
            return OptionalDouble.empty();
        }
        double share = switch (measure) {
            case GUESSES -> par.amount() / (par.amount() + cost());
            case POINTS -> Math.max(0, par.amount() - cost()) / par.amount();
            case CHANCE ->
                moves.stream()
                        .flatMap(played -> played.graded().chances().stream())
                        .mapToDouble(chances -> 1 - chances.shareLost())
                        .reduce(1, (kept, next) -> kept * next);
        };
        return OptionalDouble.of(100 * share);
    }

    /** Empty where there is no accuracy, since such a round counts towards nothing that is worked out from reviews. */
    public Optional<RoundSummary> summary() {
        List<RoundSummary.Lapse> lapses = moves.stream()
                .filter(played -> played.graded().needsWork())
                .map(played -> new RoundSummary.Lapse(
                        played.index(), played.graded().habit().map(Habit::id).orElse(""), played.cost()))
                .toList();
        return accuracy().stream()
                .mapToObj(accuracy -> new RoundSummary(cost(), accuracy, lapses))
                .findFirst();
    }

    public boolean exact() {
        return par.exact() && moves.stream().allMatch(PlayedMove::exact);
    }

    /**
     * The place among the verdicts of the worst move: the costliest of those with the lowest grade, the first of
     * equals.
     */
    public int costliest() {
        Comparator<PlayedMove> worse = Comparator.comparing(PlayedMove::grade)
                .thenComparing(played -> !played.forced())
                .thenComparingDouble(PlayedMove::cost);
        return moves.stream().max(worse).map(moves::indexOf).orElse(0);
    }
}
