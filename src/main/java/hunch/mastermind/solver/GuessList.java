package hunch.mastermind.solver;

import java.util.Arrays;

/**
 * Every guess worth trying in a position or any that follows from it, in ascending order. Small positions are often
 * settled without it and it can hold a million codes, so it is made on first use. Threads may share it.
 */
final class GuessList {
    private final Position root;
    private int[] codes = new int[0];
    private Batch[] batches = new Batch[0];

    GuessList(Position root) {
        this.root = root;
    }

    /** To be called before the other methods. */
    synchronized Batch[] batches() {
        if (batches.length == 0) {
            codes = root.symmetry().lastingGuesses();
            batches = Batch.of(codes);
        }
        return batches;
    }

    int at(int place) {
        return codes[place];
    }

    int placeOf(int guess) {
        return Arrays.binarySearch(codes, guess);
    }
}
