package hunch.play;

import hunch.core.Catalog;
import hunch.core.Dailies;
import hunch.core.Deal;
import hunch.core.Message;
import hunch.core.Result;
import hunch.core.Round;
import hunch.store.Store;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.Locale;
import java.util.Optional;

/** The one round of each game that everyone gets on a date. A method may wait for the history to be read. */
public final class DailyRounds {
    /** Time zones span 26 hours, so up to three dates are current somewhere. */
    private static final int DATES_AT_ONCE = 3;

    private final Catalog catalog;
    private final Store store;
    private final Dealer dealer;

    public enum Status {
        OPEN,
        BEGUN,
        DONE;

        /** Whether {@link DailyRounds#on} gives a practice round for a daily that stands so. */
        public boolean leadsToPractice(boolean isToday) {
            return this == DONE || (this == OPEN && !isToday);
        }

        public Message message() {
            return Message.of("daily." + name().toLowerCase(Locale.ROOT));
        }
    }

    DailyRounds(Catalog catalog, Store store, Dealer dealer) {
        this.catalog = catalog;
        this.store = store;
        this.dealer = dealer;
    }

    /** The finished ones, and the streaks that they make. */
    public Dailies finished() {
        return store.dailies();
    }

    /** Reads the whole history. */
    public DailyResults results() {
        return new DailyResults(catalog, store);
    }

    /** The time until the next dailies. */
    public Duration untilTomorrow() {
        ZonedDateTime now = dealer.now();
        return Duration.between(now, now.toLocalDate().plusDays(1).atStartOfDay(now.getZone()));
    }

    public Status status(String game, LocalDate date) {
        if (store.isDailySpent(game, date)) {
            return Status.DONE;
        }
        return store.savedDaily(game, date).isPresent() ? Status.BEGUN : Status.OPEN;
    }

    /** Today's daily: continued if it was begun, and practice if it was finished. */
    public Round today(String game) {
        return current(game, dealer.today());
    }

    /** The daily of any date up to today. A past one is practice, unless it was begun on its day and never finished. */
    public Result<Round> on(String game, LocalDate date) {
        LocalDate today = dealer.today();
        if (date.isAfter(today)) {
            return Result.reject("daily.refuse.future", date, today);
        }
        return Result.accept(
                date.equals(today)
                        ? current(game, date)
                        : store.savedDaily(game, date).orElseGet(() -> dealer.practice(deal(game, date))));
    }

    /** A game code is no free look at a daily: today's, or one that a friend to the east already has. */
    Optional<Round> matching(Deal deal) {
        LocalDate today = dealer.today();
        return today.datesUntil(today.plusDays(DATES_AT_ONCE))
                .filter(date -> deal.equals(deal(deal.game(), date)))
                .findFirst()
                .map(date -> current(deal.game(), date));
    }

    private Round current(String game, LocalDate date) {
        if (store.isDailySpent(game, date)) {
            return dealer.practice(deal(game, date));
        }
        return store.savedDaily(game, date).orElseGet(() -> dealer.begin(deal(game, date), Round.Kind.DAILY, date));
    }

    private Deal deal(String game, LocalDate date) {
        return Deal.daily(catalog.kit(game).rules(), date);
    }
}
