package hunch.games.mastermind.solver;

import hunch.games.mastermind.Board;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The guesses that hold the same pegs in different orders, such as 112, 121 and 211. A code gives them all the same
 * number of key pegs, and only the blacks differ. Any number of threads may share a family.
 */
final class Family {
    /** Six different pegs have this many orders. */
    private static final int MOST_ORDERS = 720;

    /** The lowest guess of the family, whose pegs are in ascending order. */
    final int lowest;

    /** One bit for each colour that the guesses hold. */
    final int palette;

    /** The {@link Features#colours} of every guess of the family. */
    final long colours;

    private @Nullable GuessList guesses;

    Family(int lowest) {
        this.lowest = lowest;
        this.palette = Packed.palette(lowest);
        this.colours = Features.of(lowest).colours();
    }

    /** Every family of the board, in the order of their lowest guesses. */
    static Family[] all(Board board) {
        return Arrays.stream(CodeLister.withAscendingPegs(board))
                .mapToObj(Family::new)
                .toArray(Family[]::new);
    }

    /** The guesses are listed on first use, because one position seldom needs those of every family. */
    synchronized GuessList guesses() {
        if (guesses == null) {
            int[] orders = new int[MOST_ORDERS];
            int size = 0;
            for (int guess = lowest; guess != 0; guess = Packed.nextOrder(guess)) {
                orders[size++] = guess;
            }
            guesses = new GuessList(Arrays.copyOf(orders, size));
        }
        return guesses;
    }
}
