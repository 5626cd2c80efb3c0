package hunch.play;

import hunch.core.Catalog;
import hunch.core.Deal;
import hunch.core.GameKit;
import hunch.core.Lists;
import hunch.core.Moves;
import hunch.core.Result;
import hunch.core.Round;
import hunch.core.Rules;
import hunch.core.SeededRandom;
import hunch.store.Store;
import java.time.LocalDate;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** One run of the program. It deals the rounds and opens them for play. */
public final class PlaySession {
    /** Time zones span 26 hours, so up to three dates are current somewhere. */
    private static final int DATES_AT_ONCE = 3;

    private final Catalog catalog;
    private final Store store;
    private final TimeAndChance sources;
    private final GameCodes codes;
    private final Optional<SeededRandom> chosenSeeds;
    private volatile Optional<ActiveRound<?>> current = Optional.empty();

    /** With a seed, the sitting is repeatable, and so its rounds are practice. */
    public PlaySession(Catalog catalog, Store store, TimeAndChance sources, OptionalLong seed) {
        this.catalog = catalog;
        this.store = store;
        this.sources = sources;
        this.codes = new GameCodes(catalog);
        this.chosenSeeds = seed.isPresent() ? Optional.of(new SeededRandom(seed.getAsLong())) : Optional.empty();
    }

    public Catalog catalog() {
        return catalog;
    }

    public Store store() {
        return store;
    }

    public GameCodes codes() {
        return codes;
    }

    public LocalDate today() {
        return LocalDate.now(sources.calendar());
    }

    public String lastVariant(Rules<?> game) {
        return store.settings().lastVariant(game.id()).filter(game::has).orElse(game.defaultVariant());
    }

    /** The rounds to offer for continuing, the latest first. A repeatable sitting must not depend on any. */
    public List<Round> saves() {
        return chosenSeeds.isPresent() ? List.of() : store.saves();
    }

    /** The latest saved round that answers a request which leaves the variant open. */
    public Optional<Round> saveFor(Request.Rounds request) {
        if (request.namesVariant()) {
            return Optional.empty();
        }
        return saves().stream()
                .filter(round -> round.game().equals(request.game()))
                .filter(round ->
                        request.variants().isEmpty() || request.variants().contains(round.variant()))
                .findFirst();
    }

    public Round fresh(String game, String variant) {
        Round.Kind kind = chosenSeeds.isPresent() ? Round.Kind.PRACTICE : Round.Kind.FREE;
        return begin(new Deal(game, variant, nextSeed()), kind, today());
    }

    /** Today's daily: continued if it was begun, and practice if it was finished. */
    public Round daily(String game) {
        return daily(game, today());
    }

    private Round daily(String game, LocalDate date) {
        Deal deal = Deal.daily(catalog.kit(game).rules(), date);
        if (store.dailies().finished(game, date)) {
            return begin(deal, Round.Kind.PRACTICE, today());
        }
        return store.savedDaily(game, date).orElseGet(() -> begin(deal, Round.Kind.DAILY, date));
    }

    /** The round of a game code. It is no free look at a daily: today's, or one that a friend to the east already has. */
    public Round coded(Deal deal) {
        Rules<?> game = catalog.kit(deal.game()).rules();
        LocalDate today = today();
        return today.datesUntil(today.plusDays(DATES_AT_ONCE))
                .filter(date -> deal.equals(Deal.daily(game, date)))
                .findFirst()
                .map(date -> daily(game.id(), date))
                .orElseGet(() -> begin(deal, Round.Kind.PRACTICE, today));
    }

    /** A finished round, cut back to just before one of its moves, with a fresh secret that fits up to there. */
    public Round retry(Round finished, int moveIndex) {
        List<String> moves = Lists.plus(finished.moves().subList(0, moveIndex), Moves.redraw(nextSeed()));
        return begin(finished.deal(), Round.Kind.PRACTICE, today()).with(moves, 0, Optional.empty());
    }

    /** Opens a round with its clock stopped. */
    public <S> ActiveRound<S> open(GameKit<S> kit, Round round) {
        ActiveRound<S> play = new ActiveRound<>(kit, round, store, codes, sources.nanos());
        current = Optional.of(play);
        return play;
    }

    /** Does ahead of time, on any thread, what is slow only the first time and would hold up a key. */
    public void warmUp() {
        for (GameKit<?> kit : catalog.kits()) {
            // This loads the time zones, lists the variants and links a record's equals.
            Deal deal = Deal.daily(kit.rules(), today());
            if (!codes.decode(codes.encode(deal)).equals(Result.accept(deal))) {
                throw new IllegalStateException("game code of " + deal);
            }
        }
    }

    /** Counts a saved round as lost. */
    public void giveUp(Round saved) {
        open(catalog.kit(saved.game()), saved).giveUp();
    }

    /** Stops the open round's clock and saves it, from any thread. Returns what starts the clock again. */
    public Runnable pause() {
        Optional<ActiveRound<?>> stopped = current.filter(ActiveRound::stopClock);
        return () -> stopped.ifPresent(ActiveRound::startClock);
    }

    private long nextSeed() {
        return chosenSeeds
                .orElseGet(() -> new SeededRandom(sources.entropy().getAsLong()))
                .nextRoundSeed();
    }

    private Round begin(Deal deal, Round.Kind kind, LocalDate date) {
        String id = HexFormat.of().toHexDigits(sources.entropy().getAsLong());
        return new Round(id, deal, kind, date, sources.calendar().millis(), List.of(), 0, Optional.empty());
    }
}
