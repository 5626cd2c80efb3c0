package hunch.games.mastermind.solver;

/** Every guess worth trying in a position or any that follows from it, in ascending order, and the same in batches. */
final class GuessList {
    private final int[] codes;
    private final Batch[] batches;

    GuessList(Position root) {
        codes = root.symmetry().lastingGuesses();
        batches = Batch.of(codes);
    }

    int batches() {
        return batches.length;
    }

    Batch batch(int batch) {
        return batches[batch];
    }

    int guess(int batch, int bit) {
        return codes[batch * Batch.SIZE + bit];
    }
}
