package hunch.play.friends;

import hunch.base.Message;
import hunch.core.Round;
import java.util.Optional;

/**
 * A player in the league. A friend may sign with the local player's name, and is still another member.
 *
 * @param name the name that signs the cards; empty for a local player who has none
 * @param you whether this is the local player
 */
public record Member(String name, boolean you) {
    /** Returns the member's name in a {@link Comparison}. */
    public Message label() {
        return you ? Duels.YOU : Message.verbatim(name);
    }

    /** Returns this member's round in {@code daily}, if they played it. */
    public Optional<Round> roundIn(Comparison daily) {
        return daily.players().stream()
                .filter(player -> player.name().equals(label()))
                .map(player -> player.rounds().get(0))
                .findFirst();
    }
}
