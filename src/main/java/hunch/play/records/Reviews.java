package hunch.play.records;

import hunch.core.Catalog;
import hunch.core.Round;
import hunch.core.RoundSummary;
import hunch.review.Review;
import hunch.review.Reviewer;
import hunch.store.Store;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;

/** Reviews the player's own rounds, and remembers what the statistics need of each. Progress runs from 0 to 1. */
public final class Reviews {
    private final Catalog catalog;
    private final Store store;

    public Reviews(Catalog catalog, Store store) {
        this.catalog = catalog;
        this.store = store;
    }

    /** Reviews a finished round, which may take a while. */
    public Review of(Round finished, DoubleConsumer progress) {
        Review review = Reviewer.of(catalog.gameOf(finished), finished).review(progress);
        remember(finished, review);
        return review;
    }

    /** Keeps what the statistics need of a round that was reviewed elsewhere. */
    public void remember(Round finished, Review review) {
        review.summary()
                .filter(unused -> finished.isOwn())
                .ifPresent(summary -> store.costs().remember(Map.of(finished.id(), summary)));
    }

    /** The accuracy of each round that has been reviewed, by its id. */
    public Map<String, Double> accuracies() {
        return store.costs().summaries().entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, entry -> entry.getValue().accuracy()));
    }

    /** The trend, where no round has to be reviewed for it. */
    public Optional<Trend> knownTrend(VariantFigures figures) {
        Map<String, RoundSummary> known = store.costs().summaries();
        return unreviewed(figures, known).isEmpty() ? Optional.of(Trend.of(figures, known)) : Optional.empty();
    }

    /** Reviews the rounds that were not yet, one by one, so that what was done outlasts a cancellation. */
    public Trend trend(VariantFigures figures, DoubleConsumer progress) {
        Map<String, RoundSummary> known = store.costs().summaries();
        List<Round> rounds = unreviewed(figures, known);
        for (int i = 0; i < rounds.size(); i++) {
            int done = i;
            Round round = rounds.get(i);
            of(round, share -> progress.accept((done + share) / rounds.size()))
                    .summary()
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
