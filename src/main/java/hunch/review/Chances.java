package hunch.review;

import hunch.base.Message;
import hunch.coach.Estimate;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;

/** The chance to win after the best move, and after the move that was played. */
public record Chances(Estimate best, Estimate played) {
    /** The highest chance that is shown for a win that is not proved certain. */
    private static final double NEARLY_CERTAIN = 0.999;

    /** Returns the two chances if either is below 1, in which case they decide the grade; otherwise empty. */
    static Optional<Chances> deciding(Estimate best, Estimate played) {
        return best.amount() < 1 || played.amount() < 1 ? Optional.of(new Chances(best, played)) : Optional.empty();
    }

    double shareLost() {
        return best.amount() == 0 ? 0 : 1 - played.amount() / best.amount();
    }

    /** Formats {@code chance} as a percentage, such as "31%", or "about 99.9%" for an estimate. */
    static Message stated(Estimate chance) {
        double share = chance.exact() && chance.amount() == 1 ? 1 : Math.min(chance.amount(), NEARLY_CERTAIN);
        Message percent = Message.of(
                "percent",
                BigDecimal.valueOf(100 * share)
                        .setScale(1, RoundingMode.HALF_UP)
                        .stripTrailingZeros());
        return chance.exact() ? percent : Message.of("why.about", percent);
    }
}
