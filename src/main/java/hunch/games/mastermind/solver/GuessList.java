package hunch.games.mastermind.solver;

/** Some guesses in ascending order, and the same guesses in batches. */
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
