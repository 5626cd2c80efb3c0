package hunch.play.progress;

import hunch.coach.Estimate;
import hunch.coach.Measure;
import hunch.coach.RoundSummary;
import hunch.coach.Study;
import hunch.core.Game;
import hunch.core.State;
import hunch.core.Variant;
import java.util.Optional;

/**
 * The average result of best play in one variant.
 *
 * @param worst the value given to a lost round: one guess more than the limit, no points, or no chance
 */
public record Par(Measure measure, Estimate worth, double worst) {
    /** Computes par for {@code variant}, which may take a while. Returns empty in a game without a coach. */
    public static <S extends State<S>> Optional<Par> of(Game<S> game, Variant<?> variant) {
        return game.coach().map(coach -> {
            S start = game.typedVariant(variant).blank();
            Study study = coach.study(start);
            // A match scores an unsolved round as a loss, and the start is unsolved.
            int worst = study.measure() == Measure.GUESSES
                    ? game.matches().orElseThrow().score(start)
                    : 0;
            return new Par(study.measure(), study.value(), worst);
        });
    }

    /** Returns the result that a round's choices deserved, luck aside. It lies between par and a loss. */
    double worthOf(RoundSummary round) {
        return switch (measure) {
            case GUESSES -> Math.min(worst, worth.amount() + round.cost());
            case POINTS -> Math.max(worst, worth.amount() - round.cost());
            case CHANCE -> worth.amount() * (round.accuracy() / 100);
        };
    }

    /** Returns how much worse than par a result is. */
    public double shortfall(double result) {
        return measure.gain(result, worth.amount());
    }

    /** Returns whether par, rounded to a whole score, lies in {@code band}. A par that is a chance never does. */
    public boolean liesIn(VariantFigures.Band band) {
        long score = Math.round(worth.amount());
        return measure != Measure.CHANCE && score >= band.from() && score <= band.to();
    }
}
