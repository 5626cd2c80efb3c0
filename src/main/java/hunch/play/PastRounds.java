package hunch.play;

import hunch.core.Catalog;
import hunch.core.Result;
import hunch.core.Round;
import hunch.review.Review;
import hunch.store.History;
import java.util.Optional;

/** The finished rounds, newest first. Each is read when it is asked for. */
public final class PastRounds {
    private final Catalog catalog;
    private final History history;

    PastRounds(Catalog catalog, History history) {
        this.catalog = catalog;
        this.history = history;
    }

    public int size() {
        return history.size();
    }

    /** Empty when there is none, or when the file has changed since. */
    public Optional<Round> get(int index) {
        return history.get(index);
    }

    /** Rejected when the round's line was edited until its moves make no finished round. */
    public Result<Round> toReview(int index) {
        return get(index)
                .filter(round -> Review.isPossible(catalog.kit(round.game()), round))
                .map(Result::accept)
                .orElseGet(() -> Result.reject("history.unplayable"));
    }
}
