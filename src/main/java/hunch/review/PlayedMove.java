package hunch.review;

import hunch.base.Message;
import hunch.coach.Measure;

/**
 * The coach's view of one move that was played.
 *
 * @param index its place in the round's list of moves, from which a retry can start
 * @param before the secrets still possible before it or, in a game without a secret, the expected points
 * @param after the same, once it was answered
 * @param luck how much better the answer was than the average answer to this move
 * @param exact false when the cost or the luck rests on an estimate
 */
public record PlayedMove(
        int index,
        GradedMove graded,
        Message move,
        Message answer,
        Message bestMove,
        double before,
        double after,
        double luck,
        boolean exact) {

    public double cost() {
        return graded.cost();
    }

    public Grade grade() {
        return graded.grade();
    }

    /** Whether the luck was greater than what a good move may cost, and so is worth a sentence. */
    public boolean luckMatters(Measure measure) {
        return Grade.of(measure, Math.abs(luck)).isFault();
    }

    public boolean forced() {
        return graded.forced();
    }
}
