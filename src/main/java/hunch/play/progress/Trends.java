package hunch.play.progress;

import hunch.coach.RoundSummary;
import hunch.core.Round;
import hunch.play.review.Reviews;
import hunch.review.Review;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/** Works out the {@link Trend} of a variant from the reviews of its rounds. */
public final class Trends {
    private final Reviews reviews;

    public Trends(Reviews reviews) {
        this.reviews = reviews;
    }

    /** Returns the trend if every round that it needs has been reviewed already. */
    public Optional<Trend> known(VariantFigures figures) {
        Map<String, RoundSummary> known = reviews.summaries();
        return unreviewed(figures, known).isEmpty() ? Optional.of(Trend.of(figures, known)) : Optional.empty();
    }

    /** Returns the trend. Missing reviews are made and cached one by one, so a cancellation loses none of them. */
    public Trend of(VariantFigures figures, DoubleConsumer progress) {
        Map<String, RoundSummary> known = reviews.summaries();
        List<Round> rounds = unreviewed(figures, known);
        for (int i = 0; i < rounds.size(); i++) {
            int done = i;
            Round round = rounds.get(i);
            reviews.of(round, share -> progress.accept((done + share) / rounds.size()))
                    .review()
                    .flatMap(Review::summary)
                    .ifPresent(summary -> known.put(round.id(), summary));
        }
        return Trend.of(figures, known);
    }

    private static List<Round> unreviewed(VariantFigures figures, Map<String, RoundSummary> known) {
        return Trend.roundsOf(figures).stream()
                .filter(round -> !known.containsKey(round.id()) && round.replaysToItsEnd())
                .toList();
    }
}
