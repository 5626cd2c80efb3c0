package hunch.review;

import hunch.core.Estimate;
import hunch.core.Habit;
import hunch.core.Measure;
import hunch.core.Study;
import java.util.Optional;

/**
 * A choice judged before its answer.
 *
 * @param best the move that a hint gives, or the move itself where it is as good
 * @param cost what the choice gave away against best play; never negative
 * @param forced whether there was no other move
 * @param chances present where the grade follows the chance to win rather than the cost
 * @param habit named only for a move that is worse than good
 * @param exact false when the cost rests on an estimate
 */
public record Judgement(
        String move,
        String best,
        double cost,
        Grade grade,
        boolean forced,
        Optional<Chances> chances,
        Optional<Habit> habit,
        boolean exact) {

    /** Judges a move in a position of this value, given what the move is worth. */
    static Judgement of(Study study, String move, Estimate value, Estimate played) {
        Measure measure = study.measure();
        String best = study.best();
        Optional<Chances> chances = Chances.deciding(study.chanceToWin(best), study.chanceToWin(move));
        // The grade is measured against the hinted move, which may give up a little value to keep the win certain.
        Grade grade = chances.isPresent()
                ? Grade.of(Measure.CHANCE, chances.get().shareLost())
                : Grade.of(
                        measure,
                        measure.gain(
                                study.valueOf(move).amount(),
                                study.valueOf(best).amount()));
        return new Judgement(
                move,
                grade == Grade.BEST ? move : best,
                Math.max(0, measure.gain(played.amount(), value.amount())),
                grade,
                study.isForced(),
                chances,
                grade.isFault() ? study.lapse(move, best).map(Study.Lapse::habit) : Optional.empty(),
                value.exact() && played.exact());
    }
}
