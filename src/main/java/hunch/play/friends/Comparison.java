package hunch.play.friends;

import hunch.base.Message;
import hunch.core.Game;
import hunch.core.Round;
import hunch.play.codes.Chat;
import hunch.play.round.Spoilers;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Several players' finished rounds, to be compared in a table. All have the same number of rounds, of one variant.
 *
 * @param hidden whether {@link Spoilers} hides the moves, so that only scores, accuracies and squares may be shown
 */
public record Comparison(Kind kind, Game<?> game, List<Player> players, boolean hidden) {
    /** The occasion for the comparison. */
    public enum Kind {
        /** Several people played at one keyboard. */
        MATCH,
        /** The player is compared with a friend's result. */
        DUEL,
        /** The player is compared with the coach. */
        COACH,
        /** The results of a class or a group chat are compared. */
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

    /**
     * Returns the name to show for the player at index {@code player}, from 0. An empty name becomes the player's
     * number, and a name that several players share gets the number added.
     */
    public static Message nameAmong(List<String> names, int player) {
        String name = names.get(player);
        if (name.isEmpty()) {
            return Message.of("match.player", player + 1);
        }
        return Collections.frequency(names, name) > 1 ? Message.of("pair", name, player + 1) : Message.verbatim(name);
    }

    /** Returns a player for each result of a chat, named by {@link #nameAmong}. */
    public static List<Player> playersOf(List<Chat.Entry> results) {
        List<String> names = results.stream().map(Chat.Entry::name).toList();
        return IntStream.range(0, results.size())
                .mapToObj(index ->
                        new Player(nameAmong(names, index), results.get(index).round()))
                .toList();
    }

    /**
     * Returns the first player's first round. Except in a match, every player's round has the same deal as this one.
     */
    public Round firstRound() {
        return players.get(0).rounds().get(0);
    }

    /** Orders the players by their results, the best first. */
    Comparator<Player> byResult() {
        return kind == Kind.MATCH
                ? Comparator.comparing(Player::rounds, Ranking.byTotal(game))
                : Comparator.comparing(player -> player.rounds().get(0), Ranking.byResult(game.goal()));
    }

    /** Returns the local player's round, if there is one. A match has none, since its players share the keyboard. */
    public Optional<Round> own() {
        return players.stream()
                .map(player -> player.rounds().get(0))
                .filter(round -> kind != Kind.MATCH && round.isOwn())
                .findFirst();
    }
}
