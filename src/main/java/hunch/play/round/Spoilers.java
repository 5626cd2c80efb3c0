package hunch.play.round;

import hunch.base.Result;
import hunch.core.Catalog;
import hunch.core.Deal;
import hunch.core.Game;
import hunch.core.Round;
import hunch.play.codes.GameCodes;
import hunch.store.Store;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Optional;

/**
 * Decides whether showing a round would spoil a daily that can still be played for the record: today's, one from a
 * time zone ahead, or a past one that was begun. The score, accuracy and squares of such a round may be shown. Its
 * moves, luck, habits and secret may not.
 *
 * <p>Rounds are matched by their seed, because one seed draws the same secret or dice in several variants.
 */
public final class Spoilers {
    /** Time zones span 26 hours, so up to three dates are current somewhere at once. */
    private static final int DATES_AT_ONCE = 3;

    private final Catalog catalog;
    private final Store store;
    private final Clock calendar;

    /** The daily of one game on one date. */
    public record Daily(Game<?> game, LocalDate date) {
        public Deal deal() {
            return Deal.daily(game, date);
        }
    }

    public Spoilers(Catalog catalog, Store store, Clock calendar) {
        this.catalog = catalog;
        this.store = store;
        this.calendar = calendar;
    }

    /** Returns whether the moves of every round of {@code deal} must stay hidden for now. */
    public boolean hides(Deal deal) {
        return unplayedDaily(deal.seed()).isPresent();
    }

    /** Accepts a round that may be shown, and rejects any other with the command that plays its daily. */
    public Result<Round> unlessHidden(Round round) {
        return unplayedDaily(round.deal().seed())
                .map(daily -> this.<Round>playFirst(daily))
                .orElseGet(() -> Result.accept(round));
    }

    /** Builds the refusal that names the command for {@code daily}. */
    public <T> Result<T> playFirst(Daily daily) {
        return Result.reject("duel.refuse.spoiler", new GameCodes(catalog).encode(daily.deal()));
    }

    /** Finds the unplayed daily that has this seed. It waits for the history only if the seed is a daily's. */
    public Optional<Daily> unplayedDaily(long seed) {
        return current(seed)
                .or(() -> begun(seed))
                .filter(daily -> !store.history().isDailySpent(daily.game().id(), daily.date()));
    }

    /** Returns the latest date whose dailies some time zone may already have. */
    public LocalDate latestDate() {
        return LocalDate.now(calendar).plusDays(DATES_AT_ONCE - 1);
    }

    private Optional<Daily> current(long seed) {
        LocalDate today = LocalDate.now(calendar);
        return today.datesUntil(today.plusDays(DATES_AT_ONCE))
                .flatMap(date -> catalog.games().stream().map(game -> new Daily(game, date)))
                .filter(daily -> daily.deal().seed() == seed)
                .findFirst();
    }

    private Optional<Daily> begun(long seed) {
        return store.saves()
                .find(saved -> saved.kind() == Round.Kind.DAILY && saved.deal().seed() == seed)
                .map(saved -> new Daily(catalog.gameOf(saved), saved.date()));
    }
}
