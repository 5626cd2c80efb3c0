package hunch.play.round;

import hunch.core.Catalog;
import hunch.core.Game;
import hunch.core.Moves;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.core.State;
import hunch.core.Variant;
import hunch.play.settings.ActiveSettings;
import hunch.store.Store;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;

/** Chooses the round to play, whether new, saved or retried, and opens it. */
public final class Rounds {
    private final Catalog catalog;
    private final Store store;
    private final Dealer dealer;
    private final Spoilers spoilers;
    private final ActiveSettings settings;
    private volatile Optional<ActiveRound<?>> current = Optional.empty();

    public Rounds(Catalog catalog, Store store, Dealer dealer, Spoilers spoilers, ActiveSettings settings) {
        this.catalog = catalog;
        this.store = store;
        this.dealer = dealer;
        this.spoilers = spoilers;
        this.settings = settings;
    }

    public <S extends State<S>> Variant<S> lastVariant(Game<S> game) {
        return store.state().lastVariant(game);
    }

    /** Returns the saved rounds that can be continued, latest first, except practice that would spoil a daily. */
    public List<Round> saves() {
        return store.saves().latest().stream()
                .filter(dealer::mayResume)
                .filter(saved -> saved.kind() != Round.Kind.PRACTICE || !spoilers.hides(saved.deal()))
                .toList();
    }

    /** Returns the ladder of {@code game}, or empty if the game has no levels. */
    public Optional<Ladder> ladder(Game<?> game) {
        return game.levels().map(levels -> new Ladder(game.id(), levels, store, dealer));
    }

    /** Returns the saved round of {@code variant}, so that leaving cannot avoid a loss, or else a new round. */
    public Round choose(Variant<?> variant) {
        return savedRound(saves(), variant).orElseGet(() -> fresh(variant));
    }

    /** Returns the round among {@code saves} that {@link #choose} would continue. */
    public Optional<Round> savedRound(List<Round> saves, Variant<?> variant) {
        return saves.stream()
                .filter(saved ->
                        saved.kind() == dealer.freshKind() && saved.variant().equals(variant))
                .findFirst();
    }

    public Round fresh(Variant<?> variant) {
        return dealer.fresh(variant);
    }

    /**
     * Deals the next round when the player answers yes to "Play again?". In a game with levels it may take a second.
     */
    public Round again(Round finished) {
        return ladder(catalog.gameOf(finished))
                .map(ladder -> ladder.after(finished))
                .orElseGet(() -> fresh(finished.variant()));
    }

    /**
     * Returns a practice round that repeats {@code finished} up to just before the move at {@code moveIndex}. The
     * secret is drawn again from those that fit the answers so far. Hints just before that move are dropped, unless
     * they ruled secrets out.
     */
    public Round retry(Round finished, int moveIndex) {
        return dealer.retry(
                finished.deal(),
                finished.moves().subList(0, indexBeforeHints(catalog.gameOf(finished), finished, moveIndex)));
    }

    /**
     * Returns {@code moveIndex} moved back past the hints just before it, which would give the move away. It stops at a
     * hint that ruled secrets out.
     */
    private static <S extends State<S>> int indexBeforeHints(Game<S> game, Round round, int moveIndex) {
        Replay<S> replay = game.replay(round);
        IntFunction<Optional<OptionalInt>> secrets = index ->
                game.coach().map(coach -> coach.study(replay.stateBefore(index)).possibilities());
        int index = moveIndex;
        while (index > 0
                && round.moves().get(index - 1).equals(Moves.HINT)
                && secrets.apply(index - 1).equals(secrets.apply(index))) {
            index--;
        }
        return index;
    }

    /** Opens a round with its timer stopped. */
    public <S extends State<S>> ActiveRound<S> open(Game<S> game, Round round) {
        ActiveRound<S> active = new ActiveRound<>(
                game, round, Optional.of(new RoundKeeper(game, store, settings, ladder(game))), dealer.nanos());
        current = Optional.of(active);
        return active;
    }

    /** Stops the open round's timer and saves the round, from any thread. Returns an action that restarts the timer. */
    public Runnable pause() {
        Optional<ActiveRound<?>> stopped = current.filter(ActiveRound::stopClock);
        return () -> stopped.ifPresent(ActiveRound::startClock);
    }
}
