package hunch.core;

import java.time.LocalDate;

/** All that decides a round before its first move. A game code holds exactly this. */
public record Deal(String game, String variant, long seed) {
    public static final int SEED_BITS = 40;

    public Deal {
        if (!isSeed(seed)) {
            throw new IllegalArgumentException("seed " + seed);
        }
    }

    public static boolean isSeed(long seed) {
        return seed >>> SEED_BITS == 0;
    }

    /** The round that everyone gets on this date. */
    public static Deal daily(Rules<?> game, LocalDate date) {
        long key = ((long) game.id().hashCode() << Integer.SIZE) + date.toEpochDay();
        return new Deal(game.id(), game.dailyVariant(date), new SeededRandom(key).nextRoundSeed());
    }
}
