package hunch.review;

import hunch.coach.Estimate;
import hunch.coach.Habit;
import hunch.coach.Measure;
import hunch.coach.Study;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A choice judged before its answer.
 *
 * @param best the move that a hint gives, or the move itself where it is as good
 * @param cost what the choice gave away against best play; never negative
 * @param forced whether there was no other move
 * @param chances present where the grade follows the chance to win rather than the cost
 * @param better the smallest change that would have helped; present only for a move that is worse than good
 * @param sound whether it follows the lessons' method and is no worse than an inaccuracy
 * @param habit named only where the better move is free of it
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

    /** Whether there is something to learn from it. */
    public boolean needsWork() {
        return grade.isFault() && !sound;
    }

    /**
     * The move to play instead, which a drill would accept: one by the method, since the player can find that again, or
     * else the smallest change, or else the best move. A good move is set beside the best.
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

    /** Judges a move in a position of this value, given what the move is worth. */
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

    /** The grade is measured against the hinted move, which may give up a little value to keep the win certain. */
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

    /** Where the chance to win decides the grade, a small change may not save it, so the best move serves. */
    private static Better better(Study study, String move, Estimate value, Estimate played, boolean byChance) {
        String better = byChance
                ? study.best()
                : study.nearest(move, (value.amount() + played.amount()) / 2).orElseGet(study::best);
        return Better.of(study, better, value);
    }
}
