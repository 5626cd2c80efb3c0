package hunch.games.mastermind.solver;

/**
 * A rule that rates a guess by the sizes of its parts alone. Each part gets a penalty, and these combine into the
 * penalty of the guess. Lower is better. Evening out the parts, or adding one, never makes a guess worse.
 */
interface Criterion {
    /** Returns the penalty of a part with {@code size} codes, which is 0 for an empty part. */
    long ofPart(int size);

    /** Returns the joint penalty of two sets of parts whose penalties are {@code one} and {@code other}. */
    default long combine(long one, long other) {
        return one + other;
    }

    /** Returns the lowest possible penalty for {@code codes} codes in {@code parts} parts: that of an even split. */
    default long ofEvenParts(int codes, int parts) {
        int share = codes / parts;
        int larger = codes - share * parts;
        return (parts - larger) * ofPart(share) + larger * ofPart(share + 1);
    }

    /** Knuth's rule: only the largest part counts. */
    final class LargestPart implements Criterion {
        @Override
        public long ofPart(int size) {
            return size;
        }

        @Override
        public long combine(long one, long other) {
            return Math.max(one, other);
        }

        @Override
        public long ofEvenParts(int codes, int parts) {
            return ofPart((codes + parts - 1) / parts);
        }
    }

    /** The rule that prefers the most parts: each non-empty part lowers the penalty by one. */
    final class MostParts implements Criterion {
        @Override
        public long ofPart(int size) {
            return -Math.min(size, 1);
        }
    }
}
