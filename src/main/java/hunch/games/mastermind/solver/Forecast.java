package hunch.games.mastermind.solver;

import hunch.games.mastermind.Board;

/**
 * Estimates the results of best play from the number of possible codes alone. The constants were fitted to positions
 * that were searched or played out. {@link StrictMath} gives the same digits on every machine.
 */
final class Forecast {
    /** The approximate number of codes that one guess can tell apart. */
    private static final double CODES_PER_GUESS = 8;

    /** A fitted constant that sets the share of codes found when the guesses left equal the guesses expected. */
    private static final double ROOM_AT_PAR = 0.62;

    /** The expected number of missed codes below which a win counts as safe, as it nearly always is. */
    private static final double NEGLIGIBLE_MISSES = 0.1;

    /** The natural logarithm of the factor by which a good guess shrinks a large position. */
    private final double shrinkage;

    Forecast(Board board) {
        // More pegs give more answers; with more colours, the answers with few key pegs take a larger share.
        double bits = 5.65 - 9.0 / board.pegs() - 0.044 * board.colours();
        if (!board.repeats()) {
            // Without repeats, the larger the share of the colours that a code uses, the less its white pegs tell.
            bits -= 2.05 * StrictMath.pow((double) board.pegs() / board.colours(), 3);
        }
        shrinkage = Math.max(1, bits) * StrictMath.log(2);
    }

    /**
     * Returns the expected number of further guesses for {@code size} possible codes: nearly two for a set that one
     * guess can tell apart, plus the guesses needed to shrink a larger set to that.
     */
    double guesses(int size) {
        return 2 - 1.0 / size + StrictMath.log1p(Math.max(0, size - 2) / CODES_PER_GUESS) / shrinkage;
    }

    /** Returns the estimated number of the {@code size} codes that best play finds within {@code guesses} guesses. */
    double found(int size, int guesses) {
        if (guesses <= 1 || size <= guesses) {
            return Math.min(size, guesses);
        }
        double room = ROOM_AT_PAR * StrictMath.exp(shrinkage * (guesses - guesses(size)));
        double missed = room >= 1 ? 0 : size * StrictMath.pow(1 - room, 4);
        return missed < NEGLIGIBLE_MISSES ? size : size - missed;
    }
}
