package hunch.play.friends;

import hunch.base.Message;
import hunch.core.Game;
import hunch.core.Round;
import hunch.play.round.Spoilers;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Finished rounds to set beside one another. Every player has as many, all of one variant.
 *
 * @param hidden whether {@link Spoilers} hides the moves, so that only scores, accuracies and squares may be shown
 */
public record Comparison(Kind kind, Game<?> game, List<Player> players, boolean hidden) {
    /** How the players came together. */
    public enum Kind {
        /** At one keyboard. */
        MATCH,
        /** The player and a friend's result. */
        DUEL,
        /** The player and the coach. */
        COACH,
        /** A class or a group chat. */
        GROUP
    }

    public record Player(Message name, List<Round> rounds) {
        public Player {
            rounds = List.copyOf(rounds);
        }

        public Player(Message name, Round round) {
            this(name, List.of(round));
        }
    }

    public Comparison {
        players = List.copyOf(players);
    }

    /** Players count from 0. One without a name goes by number, and a number tells apart two with the same name. */
    public static Message nameAmong(List<String> names, int player) {
        String name = names.get(player);
        if (name.isEmpty()) {
            return Message.of("match.player", player + 1);
        }
        return Collections.frequency(names, name) > 1 ? Message.of("pair", name, player + 1) : Message.verbatim(name);
    }

    /** The first round of the first player. Outside a match, everyone played its deal. */
    public Round firstRound() {
        return players.get(0).rounds().get(0);
    }

    /** The round that was played here. A match has none, since its players share the keyboard. */
    public Optional<Round> own() {
        return players.stream()
                .map(player -> player.rounds().get(0))
                .filter(round -> kind != Kind.MATCH && round.isOwn())
                .findFirst();
    }
}
