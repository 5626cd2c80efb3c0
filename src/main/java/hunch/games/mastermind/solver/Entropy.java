package hunch.games.mastermind.solver;

/**
 * The information still missing after a guess: the sum of size × log(size) over its parts.
 *
 * <p>In floating point, two guesses that tie would differ in the last digit, by the order of the sum. So logarithms
 * are whole numbers here, and that of a product is the sum of those of its primes: what ties on paper ties exactly.
 */
final class Entropy implements Criterion {
    /** As fine as it can be without a million codes overflowing a long. */
    private static final double SCALE = 0x1p38;

    private final long[] logarithms;

    Entropy(int largestSize) {
        // Sharing codes out evenly also looks up the size one above the share.
        logarithms = new long[largestSize + 2];
        for (int prime = 2; prime < logarithms.length; prime++) {
            if (logarithms[prime] == 0) {
                addToMultiples(prime);
            }
        }
    }

    private void addToMultiples(int prime) {
        long logarithm = Math.round(StrictMath.log(prime) * SCALE);
        for (long power = prime; power < logarithms.length; power *= prime) {
            for (int multiple = (int) power; multiple < logarithms.length; multiple += (int) power) {
                logarithms[multiple] += logarithm;
            }
        }
    }

    @Override
    public long ofPart(int size) {
        return size * logarithms[size];
    }
}
