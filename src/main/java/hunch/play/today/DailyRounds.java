package hunch.play.today;

import hunch.base.Message;
import hunch.base.Result;
import hunch.core.Catalog;
import hunch.core.Dailies;
import hunch.core.Deal;
import hunch.core.Game;
import hunch.core.Round;
import hunch.play.review.Reviews;
import hunch.play.round.Dealer;
import hunch.play.round.Spoilers;
import hunch.review.ReviewedRound;
import hunch.store.Store;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Deals and looks up the dailies: one round of each game per date, the same for everyone. A method may wait for the
 * history to be read.
 */
public final class DailyRounds {

    private final Catalog catalog;
    private final Store store;
    private final Dealer dealer;
    private final Spoilers spoilers;
    private final Reviews reviews;

    public enum Status {
        OPEN,
        BEGUN,
        DONE;

        /** Returns whether {@link DailyRounds#on} gives a practice round for a daily with this status. */
        public boolean leadsToPractice(boolean isToday) {
            return this == DONE || (this == OPEN && !isToday);
        }

        public Message message() {
            return Message.of("daily." + name().toLowerCase(Locale.ROOT));
        }
    }

    public DailyRounds(Catalog catalog, Store store, Dealer dealer, Spoilers spoilers, Reviews reviews) {
        this.catalog = catalog;
        this.store = store;
        this.dealer = dealer;
        this.spoilers = spoilers;
        this.reviews = reviews;
    }

    /** Returns the dates of the finished dailies, from which streaks are computed. */
    public Dailies finished() {
        return Dailies.of(store.history().rounds());
    }

    /**
     * Returns the finished daily of {@code game} on {@code date}, or empty if there is none or it cannot be replayed.
     */
    public Optional<Round> result(Game<?> game, LocalDate date) {
        return store.history().rounds().stream()
                .filter(round -> round.isDaily(game.id(), date))
                .findFirst()
                .filter(Round::replaysToItsEnd);
    }

    /** Returns the time until the next dailies, which come at local midnight. */
    public Duration untilTomorrow() {
        ZonedDateTime now = dealer.now();
        return Duration.between(now, now.toLocalDate().plusDays(1).atStartOfDay(now.getZone()));
    }

    public Status status(Game<?> game, LocalDate date) {
        if (store.history().isDailySpent(game.id(), date)) {
            return Status.DONE;
        }
        return store.saves().daily(game.id(), date).isPresent() ? Status.BEGUN : Status.OPEN;
    }

    /** Returns today's daily of {@code game}: a new round, the saved one if it was begun, or practice if finished. */
    public Round today(Game<?> game) {
        return current(game, dealer.today());
    }

    /** Rejects a date that is still to come. */
    public Result<LocalDate> upToToday(LocalDate date) {
        return date.isAfter(dealer.today())
                ? Result.reject("daily.refuse.future", date, dealer.today())
                : Result.accept(date);
    }

    /**
     * Returns the daily of {@code date}, which must not be in the future. A past daily is practice, unless it was begun
     * on its day and never finished.
     */
    public Round on(Game<?> game, LocalDate date) {
        return date.equals(dealer.today())
                ? current(game, date)
                : store.saves().daily(game.id(), date).orElseGet(() -> dealer.practice(Deal.daily(game, date)));
    }

    /** Returns the first game whose daily for today is not finished. */
    public Optional<Game<?>> next() {
        return catalog.games().stream()
                .filter(game -> status(game, dealer.today()) != Status.DONE)
                .findFirst();
    }

    /** Reviews the finished dailies of a date, which may take a moment. */
    public DayCard card(LocalDate date) {
        List<ReviewedRound> rounds = catalog.games().stream()
                .flatMap(game -> result(game, date).map(reviews::of).stream())
                .toList();
        return new DayCard(date, finished().streakUpTo(date), rounds);
    }

    /**
     * Returns a practice round of {@code deal}. If the deal would spoil an unplayed daily, returns that daily instead.
     */
    public Round roundOfCode(Deal deal) {
        return spoilers.unplayedDaily(deal.seed())
                .map(daily -> current(daily.game(), daily.date()))
                .orElseGet(() -> dealer.practice(deal).asChallenge());
    }

    private Round current(Game<?> game, LocalDate date) {
        if (store.history().isDailySpent(game.id(), date)) {
            return dealer.practice(Deal.daily(game, date));
        }
        return store.saves()
                .daily(game.id(), date)
                .orElseGet(() -> dealer.begin(Deal.daily(game, date), Round.Kind.DAILY, date));
    }
}
