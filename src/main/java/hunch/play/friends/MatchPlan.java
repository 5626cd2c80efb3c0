package hunch.play.friends;

import hunch.base.Message;
import hunch.core.Variant;
import java.util.Collections;
import java.util.List;

/**
 * The variant, players and length of a match.
 *
 * @param names each player's name, or "" for a player who is shown by number
 * @param rounds the number of rounds that each player plays
 */
public record MatchPlan(Variant<?> variant, List<String> names, int rounds) {
    public static final int MIN_PLAYERS = 2;
    public static final int MAX_PLAYERS = 6;
    public static final int MAX_ROUNDS = 10;

    public MatchPlan {
        names = List.copyOf(names);
        if (names.size() < MIN_PLAYERS || names.size() > MAX_PLAYERS || rounds < 1 || rounds > MAX_ROUNDS) {
            throw new IllegalArgumentException(names.size() + " players, " + rounds + " rounds");
        }
    }

    public static MatchPlan numbered(Variant<?> variant, int players, int rounds) {
        return new MatchPlan(variant, Collections.nCopies(players, ""), rounds);
    }

    public int players() {
        return names.size();
    }

    /** Returns the name to show for the player at index {@code player}, from 0. */
    public Message name(int player) {
        return Comparison.nameAmong(names, player);
    }
}
