package hunch.games.guess;

import java.util.List;

/**
 * The arithmetic of best play. Only the count of the possible numbers matters, because a guess always splits them
 * into those below and those above, and the middle one is the best guess both to win and to win soon.
 */
final class Halving {
    private Halving() {}

    static int middle(List<Integer> ascending) {
        return ascending.get((ascending.size() - 1) / 2);
    }

    /** The attempts needed to find each of so many numbers, summed. */
    static int totalAttempts(int numbers) {
        return numbers == 0 ? 0 : numbers + totalAttempts((numbers - 1) / 2) + totalAttempts(numbers / 2);
    }

    /** How many of so many numbers can be found within the chances. */
    static int winnable(int numbers, int chances) {
        return Math.min(numbers, (1 << chances) - 1);
    }
}
