package hunch.play.friends;

import hunch.core.Catalog;
import hunch.core.Game;
import hunch.core.State;
import hunch.core.Variant;
import hunch.play.codes.GameCodes;
import hunch.play.round.Dealer;
import java.util.List;
import java.util.Optional;

/** Play with other people: challenges to send on, and matches at one keyboard. Nothing here is stored. */
public final class Friends {
    private final Catalog catalog;
    private final Dealer dealer;
    private final GameCodes codes;

    public Friends(Catalog catalog, Dealer dealer, GameCodes codes) {
        this.catalog = catalog;
        this.dealer = dealer;
        this.codes = codes;
    }

    /** The games that can be played with others. */
    public List<Game<?>> games() {
        return catalog.games().stream()
                .filter(game -> game.matches().isPresent())
                .toList();
    }

    /** The variant at which a match is played when this one is asked for. */
    public static <S extends State<S>> Variant<S> matchVariant(Game<S> game, Variant<?> variant) {
        return game.matches().orElseThrow().playedAs(game.own(variant).blank());
    }

    /** An ordinary game code, for a legal secret or else for one that nobody has seen. */
    public String challenge(Variant<?> variant, Optional<String> secret) {
        return codes.encode(dealer.deal(catalog.gameOf(variant), variant, secret));
    }

    public <S extends State<S>> Match<S> match(Game<S> game, MatchPlan plan) {
        return new Match<>(game, plan, dealer);
    }
}
