package hunch.play.review;

import hunch.coach.RoundSummary;
import hunch.core.Catalog;
import hunch.core.Game;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.core.State;
import hunch.review.Review;
import hunch.review.ReviewedRound;
import hunch.review.Reviewer;
import hunch.store.Store;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;

/**
 * Reviews finished rounds, and caches a summary of each round that is in the player's history. A review may take a
 * while, and reports its progress from 0 to 1.
 */
public final class Reviews {
    private final Catalog catalog;
    private final Store store;

    public Reviews(Catalog catalog, Store store) {
        this.catalog = catalog;
        this.store = store;
    }

    public ReviewedRound of(Round finished) {
        return of(finished, share -> {});
    }

    public ReviewedRound of(Round finished, DoubleConsumer progress) {
        Game<?> game = catalog.gameOf(finished);
        Optional<Review> review = game.coach().map(coach -> review(game, finished, progress));
        review.flatMap(Review::summary)
                .filter(summary -> finished.isOwn() && store.history().holds(finished))
                .ifPresent(summary -> store.costs().remember(Map.of(finished.id(), summary)));
        return new ReviewedRound(game, finished, review);
    }

    private static <S extends State<S>> Review review(Game<S> game, Round finished, DoubleConsumer progress) {
        return new Reviewer<>(game, game.replay(finished)).review(progress);
    }

    /** Reviews a game that was played away from the program. It has no round, so nothing is cached. */
    public static <S extends State<S>> Review ofRealBoard(Game<S> game, Replay<S> replay, DoubleConsumer progress) {
        return new Reviewer<>(game, replay).review(progress);
    }

    /** Returns the cached summaries by the ids of their rounds. The caller may change the map. */
    public Map<String, RoundSummary> summaries() {
        return store.costs().summaries();
    }

    /** Returns the cached accuracies by the ids of their rounds. */
    public Map<String, Double> accuracies() {
        return summaries().entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, entry -> entry.getValue().accuracy()));
    }
}
