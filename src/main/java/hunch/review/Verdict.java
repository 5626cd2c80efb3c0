package hunch.review;

import hunch.core.Estimate;
import hunch.core.Message;
import java.util.Optional;

/**
 * The coach's view of one move.
 *
 * @param index its place in the round's list of moves, from which a retry can start
 * @param before the secrets still possible before it or, in a game without a secret, the expected points
 * @param after the same, once it was answered
 * @param cost what the choice gave away against best play; never negative
 * @param luck how much better the answer was than the average answer to this move
 * @param forced whether there was no other move
 * @param chances present where the grade follows the chance to win rather than the cost
 * @param exact false when the cost or the luck rests on an estimate
 */
public record Verdict(
        int index,
        Message move,
        Message answer,
        Message bestMove,
        double before,
        double after,
        double cost,
        double luck,
        Grade grade,
        boolean forced,
        Optional<Chances> chances,
        Optional<Message> overlooked,
        boolean exact) {

    /** The chance to win after the best move, and after the move that was played. */
    public record Chances(double best, double played, boolean exact) {
        /** Only a proof makes a win certain, so this is the most that an estimate may say. */
        private static final double NEARLY_CERTAIN = 0.999;

        /** Empty while both moves look safe, so that the limit on moves plays no part. */
        static Optional<Chances> deciding(Estimate best, Estimate played) {
            return best.amount() < 1 || played.amount() < 1
                    ? Optional.of(new Chances(stated(best), stated(played), best.exact() && played.exact()))
                    : Optional.empty();
        }

        private static double stated(Estimate chance) {
            return chance.exact() ? chance.amount() : Math.min(chance.amount(), NEARLY_CERTAIN);
        }

        double shareLost() {
            return best == 0 ? 0 : 1 - played / best;
        }
    }
}
