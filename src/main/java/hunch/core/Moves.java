package hunch.core;

import java.util.OptionalLong;

/** The moves that every game shares. They stand in a round's list among the game's own. */
public final class Moves {
    public static final String HINT = "hint";
    public static final String GIVE_UP = "give-up";

    private static final String REDRAW = "redraw:";

    private Moves() {}

    /** The move with which a retry picks the secret, or the dice to come, at random again. */
    public static String redraw(long seed) {
        return REDRAW + seed;
    }

    /** The seed of a redraw; empty for any other move. */
    public static OptionalLong redrawSeed(String move) {
        return move.startsWith(REDRAW) && move.matches(REDRAW + "[0-9]{1,18}")
                ? OptionalLong.of(Long.parseLong(move.substring(REDRAW.length())))
                : OptionalLong.empty();
    }

    /** Whether this is a guess, a hold or the like, rather than a hint, a giving up or a redraw. */
    public static boolean isPlay(String move) {
        return !move.equals(HINT) && !move.equals(GIVE_UP) && !move.startsWith(REDRAW);
    }
}
