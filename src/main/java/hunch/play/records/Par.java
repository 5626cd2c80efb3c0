package hunch.play.records;

import hunch.core.Estimate;
import hunch.core.Game;
import hunch.core.Measure;
import hunch.core.State;
import hunch.core.Variant;
import java.util.Optional;

/** What best play achieves on average in one variant. */
public record Par(Measure measure, Estimate worth) {
    /** Empty in a game without a coach. It may take a while. */
    public static <S extends State<S>> Optional<Par> of(Game<S> game, Variant<?> variant) {
        return game.coach()
                .map(coach -> coach.study(game.own(variant).blank()))
                .map(study -> new Par(study.measure(), study.value()));
    }

    /**
     * What play that gives away this much in a round is worth: par plus the cost, or par less it where more is better.
     */
    public double after(double cost) {
        return measure == Measure.GUESSES ? worth.amount() + cost : worth.amount() - cost;
    }

    /** Whether par is a score that falls in this band. */
    public boolean liesIn(VariantFigures.Band band) {
        long score = Math.round(worth.amount());
        return measure != Measure.CHANCE && score >= band.from() && score <= band.to();
    }
}
