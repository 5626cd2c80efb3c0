package hunch.play.friends;

import hunch.core.Catalog;
import hunch.core.Game;
import hunch.core.State;
import hunch.core.Variant;
import hunch.play.codes.GameCodes;
import hunch.play.round.Dealer;
import hunch.store.Store;
import java.util.List;
import java.util.Optional;

/** Creates challenges to send to friends, and matches at one keyboard. */
public final class Friends {
    private final Catalog catalog;
    private final Store store;
    private final Dealer dealer;
    private final GameCodes codes;

    public Friends(Catalog catalog, Store store, Dealer dealer, GameCodes codes) {
        this.catalog = catalog;
        this.store = store;
        this.dealer = dealer;
        this.codes = codes;
    }

    /** Returns the games that can be played with others. */
    public List<Game<?>> games() {
        return catalog.games().stream()
                .filter(game -> game.matches().isPresent())
                .toList();
    }

    /** Returns the variant that a match uses when the players ask for {@code variant}. */
    public static <S extends State<S>> Variant<S> matchVariant(Game<S> game, Variant<?> variant) {
        return game.matches()
                .orElseThrow()
                .matchVariant(game.typedVariant(variant).blank());
    }

    /**
     * Returns a game code whose round has {@code secret}, which must be legal, or a random secret if it is empty. A code
     * with a chosen secret is remembered, so that the player need not play it to see a reply.
     */
    public String challenge(Variant<?> variant, Optional<String> secret) {
        String code = codes.encode(dealer.deal(catalog.gameOf(variant), variant, secret));
        if (secret.isPresent()) {
            store.state().rememberChallengeSet(code);
        }
        return code;
    }

    public <S extends State<S>> Match<S> match(Game<S> game, MatchPlan plan) {
        return new Match<>(game, plan, dealer);
    }
}
