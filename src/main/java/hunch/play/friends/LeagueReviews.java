package hunch.play.friends;

import hunch.core.Round;
import hunch.play.review.Reviews;
import hunch.review.ReviewedRound;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/** The reviews of the league's rounds that have been worked out so far. One thread may read while another reviews. */
public final class LeagueReviews {
    private final Reviews reviews;
    private final Map<Round, ReviewedRound> done = new ConcurrentHashMap<>();

    public LeagueReviews(Reviews reviews) {
        this.reviews = reviews;
    }

    /** Returns the review of {@code round} without waiting, or empty if it is not worked out yet. */
    public Optional<ReviewedRound> ifDone(Round round) {
        return Optional.ofNullable(done.get(round));
    }

    /** Returns the review of {@code round}, which may take a while the first time. */
    public ReviewedRound of(Round round) {
        return ifDone(round).orElseGet(() -> {
            ReviewedRound reviewed = reviews.of(round);
            done.put(round, reviewed);
            return reviewed;
        });
    }

    /**
     * Reviews every round of {@code week}, those of {@code first} before the others, and returns each member's points by
     * play. {@code progress} is told values from 0 to 1.
     */
    public Map<Member, Double> play(LeagueWeek week, LocalDate first, DoubleConsumer progress) {
        List<Round> rounds = Stream.concat(Stream.of(week.day(first)), week.days().stream())
                .flatMap(day -> day.rounds().stream())
                .distinct()
                .toList();
        for (int index = 0; index < rounds.size(); index++) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            of(rounds.get(index));
            progress.accept((index + 1.0) / rounds.size());
        }
        return week.play(this::of);
    }
}
