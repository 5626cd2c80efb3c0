package hunch.play;

import hunch.core.Deal;
import hunch.core.Game;
import hunch.core.Variant;
import hunch.play.friends.Duels;
import hunch.play.round.Stake;
import java.util.List;

/** Chooses the {@link Destination} for a request whose answer depends on the saves or the history. */
public final class Destinations {
    private final PlaySession session;

    Destinations(PlaySession session) {
        this.session = session;
    }

    /**
     * Starts a game at one of {@code variants}. A single variant opens a new round at once. With several or none, the
     * player is offered a saved round, or else asked to choose.
     */
    public Destination start(Game<?> game, List<? extends Variant<?>> variants) {
        if (variants.size() == 1) {
            return new Destination.StartRound(session.rounds().fresh(variants.get(0)));
        }
        Destination.AskVariant ask = new Destination.AskVariant(game, List.copyOf(variants));
        return session.rounds().saves().stream()
                .filter(saved ->
                        saved.gameId().equals(game.id()) && (variants.isEmpty() || variants.contains(saved.variant())))
                .findFirst()
                .<Destination>map(saved -> new Destination.OfferSave(saved, Stake.ofDeclining(game, saved), ask))
                .orElse(ask);
    }

    /** Gives up the saved round that the player does not want, unless it is a daily. */
    public Destination.AskVariant decline(Destination.OfferSave offer) {
        if (offer.ifDeclined() != Stake.KEPT) {
            session.rounds().open(offer.afterwards().game(), offer.saved()).giveUp();
        }
        return offer.afterwards();
    }

    /**
     * Returns the destination for a code that a friend sent. That is the round to play, or the duel's table if the code
     * holds a result that the player {@linkplain Duels#tableFor may see}.
     */
    public Destination accept(Duels.Invitation invitation) {
        Deal deal = invitation.deal();
        Duels duels = session.duels();
        return invitation
                .result()
                .map(friends -> duels.tableFor(friends)
                        .<Destination>map(Destination.ShowTable::new)
                        .orElseGet(() -> new Destination.StartDuel(duels.continued(deal), friends)))
                .orElseGet(() -> new Destination.PlayCode(deal));
    }
}
