package hunch.play;

import hunch.play.friends.Duels;
import hunch.play.round.Stake;
import hunch.core.Deal;
import hunch.core.Game;
import hunch.core.Variant;
import java.util.List;

/** Decides where a player's wish leads, when that depends on the saves or the history. */
public final class Destinations {
    private final PlaySession session;

    Destinations(PlaySession session) {
        this.session = session;
    }

    /**
     * Starts a game at one of {@code variants}. A single variant opens a new round at once. With several or none, the
     * player is offered a saved round, or else asked to choose.
     */
    public Opening start(Game<?> game, List<? extends Variant<?>> variants) {
        if (variants.size() == 1) {
            return new Opening.StartRound(session.rounds().fresh(variants.get(0)));
        }
        Opening.AskVariant ask = new Opening.AskVariant(game, List.copyOf(variants));
        return session.rounds().saves().stream()
                .filter(saved ->
                        saved.gameId().equals(game.id()) && (variants.isEmpty() || variants.contains(saved.variant())))
                .findFirst()
                .<Opening>map(saved -> new Opening.OfferSave(saved, Stake.ofDeclining(game, saved), ask))
                .orElse(ask);
    }

    /** Gives up the saved round that the player does not want, unless it is a daily. */
    public Opening.AskVariant decline(Opening.OfferSave offer) {
        if (offer.ifDeclined() != Stake.KEPT) {
            session.rounds().open(offer.afterwards().game(), offer.saved()).giveUp();
        }
        return offer.afterwards();
    }

    /** Opens what a friend sent: its round or, if that was finished here and spoils no daily, the duel's table. */
    public Opening accept(Duels.Invitation invitation) {
        Deal deal = invitation.deal();
        Duels duels = session.duels();
        return invitation
                .result()
                .map(friends -> duels.ownFirst(deal)
                        .filter(own -> !session.spoilers().hides(deal))
                        .<Opening>map(own -> new Opening.ShowTable(duels.duel(own, friends)))
                        .orElseGet(() -> new Opening.StartDuel(duels.continued(deal), friends)))
                .orElseGet(() -> new Opening.PlayCode(deal));
    }
}
