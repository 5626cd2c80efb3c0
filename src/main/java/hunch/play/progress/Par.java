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
 * What best play achieves on average in one variant.
 *
 * @param worst the worth of a loss: one guess more than the limit, no points, or no chance
 */
public record Par(Measure measure, Estimate worth, double worst) {
    /** Empty in a game without a coach. It may take a while. */
    public static <S extends State<S>> Optional<Par> of(Game<S> game, Variant<?> variant) {
        return game.coach().map(coach -> {
            S start = game.own(variant).blank();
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

    /** Whether par is a score that falls in this band. */
    public boolean liesIn(VariantFigures.Band band) {
        long score = Math.round(worth.amount());
        return measure != Measure.CHANCE && score >= band.from() && score <= band.to();
    }
}
