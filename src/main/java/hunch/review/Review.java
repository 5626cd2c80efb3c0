package hunch.review;

import hunch.base.Lists;
import hunch.coach.Estimate;
import hunch.coach.Habit;
import hunch.coach.Measure;
import hunch.coach.RoundSummary;
import hunch.core.Game;
import hunch.core.Outcome;
import hunch.core.Round;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A round's result, split into skill and luck. Par, worsened by the cost and improved by the luck and the help, equals
 * the result.
 *
 * @param par the expected result of best play from the start
 * @param help the expected result that was gained from facts revealed by hints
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

    /** Returns whether a review of the finished {@code round} can have an accuracy, without running the review. */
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
     * Returns how well the moves were chosen, from 0 to 100, regardless of luck. Returns empty if the round was given
     * up or offered no choice.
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

    /** Returns the summary for statistics and drills, or empty if the round has no accuracy and so does not count. */
    public Optional<RoundSummary> summary() {
        List<RoundSummary.Lapse> lapses = moves.stream()
                .filter(played -> !played.graded().wellChosen())
                .map(played -> new RoundSummary.Lapse(
                        played.index(), played.graded().habit().map(Habit::id).orElse(""), played.cost()))
                .toList();
        return accuracy().stream()
                .mapToObj(accuracy -> new RoundSummary(cost(), accuracy, lapses))
                .findFirst();
    }

    /**
     * Returns a square for each choice. A game in turns, each of which begins with a forced move, gets one square a turn:
     * that of its worst choice.
     */
    public List<Square> squares() {

        List<Square> squares = new ArrayList<>();
        boolean startsSquare = true;
        for (PlayedMove played : moves) {
            Square square = played.graded().square();
            if (played.forced()) {
                startsSquare = true;
            } else if (startsSquare) {
                squares.add(square);
                startsSquare = !inTurns();
            } else if (square.compareTo(Lists.last(squares)) > 0) {
                squares.set(squares.size() - 1, square);
            }
        }
        return squares;
    }

    /** Returns whether the round was played in turns, each of which begins with a forced move. */
    public boolean inTurns() {
        return moves.stream().anyMatch(PlayedMove::forced);
    }

    public boolean exact() {
        return par.exact() && moves.stream().allMatch(PlayedMove::exact);
    }

    /**
     * Returns the index in {@link #moves} of the worst move: the costliest of the moves with the worst grade, and the
     * first of them on a tie.
     */
    public int costliest() {
        Comparator<PlayedMove> worse = Comparator.comparing(
                        (PlayedMove played) -> played.graded().square())
                .thenComparing(played -> !played.forced())
                .thenComparing(PlayedMove::grade)
                .thenComparingDouble(PlayedMove::cost);
        return moves.stream().max(worse).map(moves::indexOf).orElse(0);
    }
}
