package hunch.review;

import hunch.coach.Estimate;
import hunch.coach.Habit;
import hunch.coach.Measure;
import hunch.coach.Study;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A move, graded before its answer is known.
 *
 * @param best the move that a hint gives, or this move if it is as good
 * @param cost what the move gave away against best play; never negative
 * @param forced whether there was no other move
 * @param chances the chances to win, if the grade follows them rather than the cost
 * @param byMethod whether the move follows the method that the lessons teach
 * @param better the one move that the coach advises instead, for a move that is graded worse than good
 * @param habit the habit whose tip this move broke and the better move obeys
 * @param exact false if the cost rests on an estimate
 */
public record GradedMove(
        String move,
        String best,
        double cost,
        Grade grade,
        boolean forced,
        Optional<Chances> chances,
        boolean byMethod,
        Optional<String> better,
        Optional<Habit> habit,
        boolean exact) {

    /** Returns whether the move is best or good, or follows the method and is no worse than an inaccuracy. */
    public boolean wellChosen() {
        return isWellChosen(grade, byMethod);
    }

    /** Returns the grade to show: a well-chosen move is at least good, even if the figures call it an inaccuracy. */
    public Grade shownGrade() {
        return wellChosen() && grade.isFault() ? Grade.GOOD : grade;
    }

    public Square square() {
        if (wellChosen()) {
            return Square.GREEN;
        }
        return grade == Grade.INACCURACY ? Square.YELLOW : Square.RED;
    }

    /** Returns whether {@code move} would get a green square, and so would pass a drill or a lesson. */
    public static boolean isWellChosen(Study study, String move) {
        return isWellChosen(grade(study, move, chances(study, move)), study.followsMethod(move));
    }

    private static boolean isWellChosen(Grade grade, boolean byMethod) {
        return !grade.isFault() || (byMethod && grade == Grade.INACCURACY);
    }

    /** Grades {@code move}, which is worth {@code played} in a position that is worth {@code value}. */
    static GradedMove of(Study study, String move, Estimate value, Estimate played) {
        Optional<Chances> chances = chances(study, move);
        Grade grade = grade(study, move, chances);
        boolean byMethod = study.followsMethod(move);
        Optional<String> better = Optional.empty();
        if (grade.isFault()) {
            // A small change may not save the chance to win, so the best move serves where that chance decides.
            double halfTheCost = (value.amount() + played.amount()) / 2;
            better = Optional.of(chances.isPresent() ? study.best() : nearestBetter(study, move, halfTheCost));
        }
        Optional<Habit> habit = better.filter(unused -> !isWellChosen(grade, byMethod))
                .flatMap(other -> study.habitShownBy(move, other))
                .map(Study.ShownHabit::habit);
        return new GradedMove(
                move,
                grade == Grade.BEST ? move : study.best(),
                Math.max(0, study.measure().gain(played.amount(), value.amount())),
                grade,
                study.isForced(),
                chances,
                byMethod,
                better,
                habit,
                value.exact() && played.exact());
    }

    /**
     * Finds the well-chosen move that reaches {@code target} with the fewest changes to {@code move}. Among equals it
     * takes one by the method, and then the cheapest. If the search runs out, it takes the best move.
     */
    private static String nearestBetter(Study study, String move, double target) {
        return study.changesTo(move)
                .flatMap(moves ->
                        Stream.of(moves.stream().filter(study::followsMethod).toList(), moves))
                .filter(moves -> !moves.isEmpty())
                .flatMap(moves -> study.cheapest(moves, target).stream())
                .filter(other -> isWellChosen(study, other))
                .findFirst()
                .orElseGet(study::best);
    }

    private static Optional<Chances> chances(Study study, String move) {
        return Chances.deciding(study.chanceToWin(study.best()), study.chanceToWin(move));
    }

    /** Measures {@code move} against the hinted move, which may give up a little value to keep the win certain. */
    private static Grade grade(Study study, String move, Optional<Chances> chances) {
        Measure measure = study.measure();
        return chances.map(deciding -> Grade.of(Measure.CHANCE, deciding.shareLost()))
                .orElseGet(() -> Grade.of(
                        measure,
                        measure.gain(
                                study.valueOf(move).amount(),
                                study.valueOf(study.best()).amount())));
    }
}
