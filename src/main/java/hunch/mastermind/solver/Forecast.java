package hunch.mastermind.solver;

import hunch.mastermind.Board;

/**
 * Estimates how best play goes from the number of possible codes alone. The constants were fitted to played-out
 * games. StrictMath gives the same digits on every machine.
 */
final class Forecast {
    private final double bitsPerGuess;

    Forecast(Board board) {
        bitsPerGuess = 3;
    }

    /** The further guesses to expect. */
    double guesses(int size) {
        return 2 - 1.0 / size + StrictMath.log(1 + Math.max(0, size - 2) / 8.0) / StrictMath.log(2) / bitsPerGuess;
    }

    /** How many of the codes are found within so many guesses. */
    double found(int size, int guesses) {
        if (guesses <= 1 || size <= guesses) {
            return Math.min(size, guesses);
        }
        double room = 0.35 * StrictMath.pow(2, bitsPerGuess * (guesses - guesses(size)));
        return room >= 1 ? size : size * (1 - StrictMath.pow(1 - room, 4));
    }
}
