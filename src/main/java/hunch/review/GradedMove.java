package hunch.review;

import hunch.coach.Estimate;
import hunch.coach.Habit;
import hunch.coach.Measure;
import hunch.coach.Study;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A move with its grade, which rests only on what the player knew before the move was answered.
 *
 * @param best the move that a hint gives, or the move itself where it is as good
 * @param cost the expected result that the move lost against best play; never negative
 * @param forced whether there was no other move
 * @param chances the chances to win; present only if they decide the grade in place of the cost
 * @param better the smallest change that would have helped; present only for a move that is worse than good
 * @param sound whether the move follows the lessons' method and is graded good or an inaccuracy
 * @param habit the habit that this move shows and {@code better} does not, if any
 * @param exact false when the cost rests on an estimate
 */
public record GradedMove(
        String move,
        String best,
        double cost,
        Grade grade,
        boolean forced,
        Optional<Chances> chances,
        Optional<Better> better,
        boolean sound,
        Optional<Habit> habit,
        boolean exact) {
    /** A move that costs less than the one played. */
    public record Better(String move, double cost) {
        private static Better of(Study study, String move, Estimate value) {
            return new Better(
                    move, Math.max(0, study.measure().gain(study.valueOf(move).amount(), value.amount())));
        }
    }

    /** Returns whether the move is worse than good and not {@link #sound}, and so is worth drilling. */
    public boolean needsWork() {
        return grade.isFault() && !sound;
    }

    /**
     * Returns the move to recommend instead of this one. It is the first of these that a drill would accept: a move by
     * the lessons' method, which the player can find again; the smallest change; the best move. For a move graded good
     * or best, it is the best move.
     */
    Better advised(Study study) {
        if (better.isEmpty() || chances.isPresent()) {
            return better.orElse(new Better(best, 0));
        }
        String smallest = better.get().move();
        Optional<String> byTheMethod = study.followsMethod(smallest) ? Optional.empty() : study.byTheMethod(move);
        String advised = Stream.concat(byTheMethod.stream(), Stream.of(smallest))
                .filter(other -> passesADrill(study, other))
                .findFirst()
                .orElse(best);
        return Better.of(study, advised, study.value());
    }

    /** Grades {@code move}, given the position's {@code value} and the move's own value, {@code played}. */
    static GradedMove of(Study study, String move, Estimate value, Estimate played) {
        Measure measure = study.measure();
        String best = study.best();
        Optional<Chances> chances = chances(study, move);
        Grade grade = grade(study, move, chances);
        double cost = Math.max(0, measure.gain(played.amount(), value.amount()));
        Optional<Better> better = grade.isFault()
                ? Optional.of(better(study, move, value, played, chances.isPresent()))
                : Optional.empty();
        boolean sound = isSound(study, move, grade);
        Optional<Habit> habit = better.filter(unused -> !sound)
                .flatMap(cure -> study.habitShownBy(move, cure.move()))
                .map(Study.ShownHabit::habit);
        return new GradedMove(
                move,
                grade == Grade.BEST ? move : best,
                cost,
                grade,
                study.isForced(),
                chances,
                better,
                sound,
                habit,
                value.exact() && played.exact());
    }

    private static boolean passesADrill(Study study, String move) {
        Grade grade = grade(study, move, chances(study, move));
        return !grade.isFault() || isSound(study, move, grade);
    }

    private static Optional<Chances> chances(Study study, String move) {
        return Chances.deciding(study.chanceToWin(study.best()), study.chanceToWin(move));
    }

    /**
     * Grades {@code move} against the move that a hint gives, which may give up a little value to keep a win certain.
     */
    private static Grade grade(Study study, String move, Optional<Chances> chances) {
        Measure measure = study.measure();
        return chances.map(deciding -> Grade.of(Measure.CHANCE, deciding.shareLost()))
                .orElseGet(() -> Grade.of(
                        measure,
                        measure.gain(
                                study.valueOf(move).amount(),
                                study.valueOf(study.best()).amount())));
    }

    private static boolean isSound(Study study, String move, Grade grade) {
        return (grade == Grade.GOOD || grade == Grade.INACCURACY) && study.followsMethod(move);
    }

    /**
     * Returns the move nearest to {@code move} that saves at least half of its cost. If the chance to win decides the
     * grade, returns the best move, since a small change may not restore that chance.
     */
    private static Better better(Study study, String move, Estimate value, Estimate played, boolean byChance) {
        String better = byChance
                ? study.best()
                : study.nearest(move, (value.amount() + played.amount()) / 2).orElseGet(study::best);
        return Better.of(study, better, value);
    }
}
