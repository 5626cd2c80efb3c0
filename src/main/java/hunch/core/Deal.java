package hunch.core;

import hunch.base.SeededRandom;
import java.time.LocalDate;

/** All that decides a round before its first move. A game code holds exactly this. */
public record Deal(Variant<?> variant, long seed) {
    public static final int SEED_BITS = SeededRandom.ROUND_SEED_BITS;

    public Deal {
        if (!isSeed(seed)) {
            throw new IllegalArgumentException("seed " + seed);
        }
    }

    public static boolean isSeed(long seed) {
        return seed >>> SEED_BITS == 0;
    }

    /** The round that everyone gets on this date. */
    public static Deal daily(Game<?> game, LocalDate date) {
        long key = ((long) game.id().hashCode() << Integer.SIZE) + date.toEpochDay();
        return new Deal(game.variants().daily(date), new SeededRandom(key).nextRoundSeed());
    }
}
