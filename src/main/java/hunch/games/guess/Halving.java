package hunch.games.guess;

import java.util.List;

/**
 * The arithmetic of best play, which always guesses the middle of the possible numbers. That guess is the best both to
 * win and to win soon, and its results depend only on the count of the possible numbers.
 */
final class Halving {
    private Halving() {}

    static int middle(List<Integer> ascending) {
        return ascending.get((ascending.size() - 1) / 2);
    }

    /** Returns the guesses that halving needs, summed over each of {@code numbers} possible secrets. */
    static int totalAttempts(int numbers) {
        return numbers == 0 ? 0 : numbers + totalAttempts((numbers - 1) / 2) + totalAttempts(numbers / 2);
    }

    /** Counts the secrets, out of {@code numbers}, that halving finds within {@code chances} guesses. */
    static int winnable(int numbers, int chances) {
        return Math.min(numbers, (1 << chances) - 1);
    }
}
