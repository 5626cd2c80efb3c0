package hunch.core;

import hunch.base.SeededRandom;
import java.time.LocalDate;

/** A variant and a seed, which together fix a round's secret or dice. A game code encodes exactly one deal. */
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

    /** Returns the deal that every player of {@code game} gets on {@code date}. */
    public static Deal daily(Game<?> game, LocalDate date) {
        long key = ((long) game.id().hashCode() << Integer.SIZE) + date.toEpochDay();
        return new Deal(game.variants().daily(date), new SeededRandom(key).nextRoundSeed());
    }
}
