package hunch.games.mastermind.solver;

/**
 * The rule that prefers the most informative guess. The penalty is the information still missing after the guess: the
 * sum of size × log(size) over its parts.
 *
 * <p>In floating point, two tied guesses could differ in the last digit, depending on the order of the sum. So
 * logarithms are scaled to whole numbers, and a number's logarithm is the sum of the logarithms of its prime factors.
 * Guesses that tie mathematically then tie exactly.
 */
final class Entropy implements Criterion {
    /** The factor that scales a logarithm to a whole number: the largest at which a million codes fit in a long. */
    private static final double SCALE = 0x1p38;

    private final long[] logarithms;

    Entropy(int largestSize) {
        // The method ofEvenParts also looks up a size one above the largest.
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
