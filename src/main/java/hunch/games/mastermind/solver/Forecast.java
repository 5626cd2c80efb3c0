package hunch.games.mastermind.solver;

import hunch.games.mastermind.Board;

/**
 * Estimates how best play goes from the number of possible codes alone. The constants were fitted to positions that
 * were searched or played out. {@link StrictMath} gives the same digits on every machine.
 */
final class Forecast {
    /** About so many codes can be told apart by one guess. */
    private static final double CODES_PER_GUESS = 8;

    /** Sets how many codes are found when the guesses left are just those to expect. */
    private static final double ROOM_AT_PAR = 0.62;

    /** With fewer codes than this expected to be missed, the win is nearly always safe. */
    private static final double NEGLIGIBLE_MISSES = 0.1;

    /** The natural logarithm of the factor by which a good guess shrinks a large position. */
    private final double shrinkage;

    Forecast(Board board) {
        // More pegs give more answers; with more colours, the answers with few key pegs take a larger share.
        double bits = 5.65 - 9.0 / board.pegs() - 0.044 * board.colours();
        if (!board.repeats()) {
            // The fuller a code is of the colours, the less its white pegs tell.
            bits -= 2.05 * StrictMath.pow((double) board.pegs() / board.colours(), 3);
        }
        shrinkage = Math.max(1, bits) * StrictMath.log(2);
    }

    /** The further guesses to expect: those for codes that one guess tells apart, and those to get down to them. */
    double guesses(int size) {
        return 2 - 1.0 / size + StrictMath.log1p(Math.max(0, size - 2) / CODES_PER_GUESS) / shrinkage;
    }

    /** How many of the codes are found within so many guesses. Each guess more multiplies it, until it nears all. */
    double found(int size, int guesses) {
        if (guesses <= 1 || size <= guesses) {
            return Math.min(size, guesses);
        }
        double room = ROOM_AT_PAR * StrictMath.exp(shrinkage * (guesses - guesses(size)));
        double missed = room >= 1 ? 0 : size * StrictMath.pow(1 - room, 4);
        return missed < NEGLIGIBLE_MISSES ? size : size - missed;
    }
}
