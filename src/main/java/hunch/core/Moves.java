package hunch.core;

import java.util.OptionalLong;

/** The moves that every game shares. A round stores them in the same list as the game's own moves. */
public final class Moves {
    public static final String HINT = "hint";
    public static final String GIVE_UP = "give-up";

    private static final String REDRAW = "redraw:";

    private Moves() {}

    /** Returns the move that starts a retry. It draws the secret, or the dice to come, again from {@code seed}. */
    public static String redraw(long seed) {
        return REDRAW + seed;
    }

    /** Returns the seed of {@code move} if it is a redraw, and otherwise empty. */
    public static OptionalLong redrawSeed(String move) {
        return move.startsWith(REDRAW) && move.matches(REDRAW + "[0-9]{1,18}")
                ? OptionalLong.of(Long.parseLong(move.substring(REDRAW.length())))
                : OptionalLong.empty();
    }

    /** Returns whether {@code move} is a game's own, such as a guess or a hold, and not a hint, give-up or redraw. */
    public static boolean isPlay(String move) {
        return !move.equals(HINT) && !move.equals(GIVE_UP) && !move.startsWith(REDRAW);
    }
}
