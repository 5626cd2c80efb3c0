package hunch.games.mastermind.solver;

import hunch.games.mastermind.Board;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The guesses that hold the same pegs in different orders, such as 112, 121 and 211. A secret gives them all the same
 * number of key pegs (blacks plus whites), and only the share of blacks differs. Thread-safe.
 */
final class Family {
    /** The size of the largest family: six different pegs have 6! orders. */
    private static final int MOST_ORDERS = 720;

    /** The lowest guess of the family, whose pegs are in ascending order. */
    final int lowest;

    /** A bit mask of the colours that the guesses use. */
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

    /** Returns the family's guesses. They are listed on first use, since a position seldom needs every family. */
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
