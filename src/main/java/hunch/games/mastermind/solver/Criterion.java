package hunch.games.mastermind.solver;

/**
 * Judges a guess by the sizes of its parts alone. Each part has a penalty, and together they make the penalty of the
 * guess. Lower is better. Evening out the parts, or adding one, never makes a guess worse.
 */
interface Criterion {
    /** The penalty of one part, which is 0 for an empty one. */
    long ofPart(int size);

    /** The penalty of two sets of parts together. */
    default long combine(long one, long other) {
        return one + other;
    }

    /** The lowest penalty that so many codes can have in so many parts, which is when they are shared out evenly. */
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

    /** Every part that holds a code lowers the penalty by one. */
    final class MostParts implements Criterion {
        @Override
        public long ofPart(int size) {
            return -Math.min(size, 1);
        }
    }
}
