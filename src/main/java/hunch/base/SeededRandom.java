package hunch.base;

/** SplitMix64. The project owns its generator so that a seed means the same round on every JVM, for ever. */
public final class SeededRandom {
    /** The size of a round's seed, which is small enough for a game code. */
    public static final int ROUND_SEED_BITS = 40;

    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    public SeededRandom(long seed) {
        state = seed;
    }

    public long nextLong() {
        state += GOLDEN_GAMMA;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    /** Returns a uniformly random number from 0 up to but not including {@code bound}. */
    public int below(int bound) {
        // Draws from the incomplete last block would favour the small numbers.
        long fairLimit = Long.MAX_VALUE - Long.MAX_VALUE % bound;
        long draw;
        do {
            draw = nextLong() >>> 1;
        } while (draw >= fairLimit);
        return (int) (draw % bound);
    }

    /** Returns a seed for one round, with few enough bits to fit in a game code. */
    public long nextRoundSeed() {
        return nextLong() >>> (Long.SIZE - ROUND_SEED_BITS);
    }
}
