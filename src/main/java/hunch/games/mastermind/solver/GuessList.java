package hunch.games.mastermind.solver;

/** A list of packed guesses in ascending order, also stored as batches for fast scoring. */
final class GuessList {
    private final int[] codes;
    private final Batch[] batches;

    GuessList(int[] codes) {
        this.codes = codes;
        this.batches = Batch.of(codes);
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
