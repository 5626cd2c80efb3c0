package hunch.review;

import hunch.coach.Estimate;
import java.util.Optional;

/** The chance to win after the best move, and after the move that was played. */
public record Chances(Estimate best, Estimate played) {

    /** Returns the two chances if either is below 1, in which case they decide the grade; otherwise empty. */
    static Optional<Chances> deciding(Estimate best, Estimate played) {
        return best.amount() < 1 || played.amount() < 1 ? Optional.of(new Chances(best, played)) : Optional.empty();
    }

    double shareLost() {
        return best.amount() == 0 ? 0 : 1 - played.amount() / best.amount();
    }
}
