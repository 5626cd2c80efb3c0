package hunch.play.friends;

import hunch.base.Message;
import hunch.core.Variant;
import java.util.Collections;
import java.util.List;

/**
 * What a match is to be.
 *
 * @param names one for each player, empty for a player who goes by number
 * @param rounds how many each player plays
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

    /** Players count from 0. */
    public Message name(int player) {
        return Comparison.nameAmong(names, player);
    }
}
