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

/** Decides which round a player's wish leads to, and opens it. */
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

    /** The rounds to offer for continuing, the latest first. Practice on an unplayed daily waits until that is played. */
    public List<Round> saves() {
        return store.saves().latest().stream()
                .filter(dealer::mayResume)
                .filter(saved -> saved.kind() != Round.Kind.PRACTICE || !spoilers.hides(saved.deal()))
                .toList();
    }

    /** Empty for a game without levels. */
    public Optional<Ladder> ladder(Game<?> game) {
        return game.levels().map(levels -> new Ladder(game.id(), levels, store, dealer));
    }

    /**
     * The round for a variant picked from a list. A saved round of it is continued, so that a loss cannot be avoided by leaving.
     */
    public Round choose(Variant<?> variant) {
        return underWay(saves(), variant).orElseGet(() -> fresh(variant));
    }

    /** Which of these saves {@link #choose} would continue. */
    public Optional<Round> underWay(List<Round> saves, Variant<?> variant) {
        return saves.stream()
                .filter(saved ->
                        saved.kind() == dealer.freshKind() && saved.variant().equals(variant))
                .findFirst();
    }

    public Round fresh(Variant<?> variant) {
        return dealer.fresh(variant);
    }

    /** The round that a yes to "Play again?" leads to. In a game with levels, finding it may take a second. */
    public Round again(Round finished) {
        return ladder(catalog.gameOf(finished))
                .map(ladder -> ladder.after(finished))
                .orElseGet(() -> fresh(finished.variant()));
    }

    /** A finished round, cut back to just before one of its moves, with a fresh secret that fits up to there. */
    public Round retry(Round finished, int moveIndex) {
        return dealer.retry(
                finished.deal(),
                finished.moves().subList(0, withoutAdvice(catalog.gameOf(finished), finished, moveIndex)));
    }

    /** Steps back over the hints just before a move, which would give it away. A hint that ruled secrets out stays. */
    private static <S extends State<S>> int withoutAdvice(Game<S> game, Round round, int moveIndex) {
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

    /** Stops the open round's timer and saves the round, from any thread. Returns what starts the timer again. */
    public Runnable pause() {
        Optional<ActiveRound<?>> stopped = current.filter(ActiveRound::stopClock);
        return () -> stopped.ifPresent(ActiveRound::startClock);
    }
}
