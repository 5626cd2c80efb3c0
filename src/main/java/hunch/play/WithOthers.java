package hunch.play;

import hunch.core.Catalog;
import hunch.core.GameKit;
import hunch.core.Multiplayer;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;

/** Play with other people: challenges to send on, and matches at one keyboard. Nothing here is stored. */
public final class WithOthers {
    private final Catalog catalog;
    private final Dealer dealer;
    private final GameCodes codes;
    private final LongSupplier nanos;

    WithOthers(Catalog catalog, Dealer dealer, GameCodes codes, LongSupplier nanos) {
        this.catalog = catalog;
        this.dealer = dealer;
        this.codes = codes;
        this.nanos = nanos;
    }

    /** The games that can be played with others. */
    public List<GameKit<?>> games() {
        return catalog.kits().stream()
                .filter(kit -> kit.rules().multiplayer().isPresent())
                .toList();
    }

    public static boolean hasSecret(GameKit<?> kit) {
        return kit.rules().multiplayer().flatMap(Multiplayer::secretDraw).isPresent();
    }

    public static String matchVariant(GameKit<?> kit, String variant) {
        return kit.rules().multiplayer().orElseThrow().matchVariant(variant);
    }

    /** Where setting a match up starts when nothing was asked for. */
    public Opening.AskPlayers usualMatch() {
        GameKit<?> kit = games().get(0);
        return new Opening.AskPlayers(kit.id(), kit.rules().defaultVariant(), 1);
    }

    /** An ordinary game code, for a legal secret or else for one that nobody has seen. */
    public String challenge(GameKit<?> kit, String variant, Optional<String> secret) {
        return codes.encode(dealer.deal(kit.rules(), variant, secret));
    }

    public <S> Match<S> match(GameKit<S> kit, MatchPlan plan) {
        return new Match<>(kit, plan, dealer, round -> new ActiveRound<>(kit, round, new MatchKeeper(codes), nanos));
    }
}
