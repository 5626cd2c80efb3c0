package hunch.review;

import hunch.base.Message;

/**
 * One move of a reviewed round, with its grade, its answer and its luck.
 *
 * @param index the move's index in the round's list of moves, from which a retry can start
 * @param before the number of possible secrets before the move or, in a game without a secret, the expected points
 * @param after the same figure as {@code before}, once the move was answered
 * @param luck how much better the answer was than the average answer to this move
 * @param exact false when the cost or the luck rests on an estimate
 */
public record PlayedMove(
        int index,
        GradedMove graded,
        Message move,
        Message answer,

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

    public boolean forced() {
        return graded.forced();
    }
}
