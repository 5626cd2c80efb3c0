package hunch.games.mastermind.solver;

/**
 * Up to 64 codes, stored so that one machine instruction works on all of them ("bit-sliced"). Each table has one
 * {@code long} per feature (see {@link Features}), whose bit i is set if code i has that feature.
 *
 * <p>Both tables have an empty row at index 64. Scoring always reads six rows, and reads the empty one for each peg
 * that a shorter code lacks.
 */
final class Batch {
    static final int SIZE = Long.SIZE;

    final long[] places = new long[Long.SIZE + 1];
    final long[] colours = new long[Long.SIZE + 1];

    /** A mask with one bit set for each code in this batch. Only the last batch of a list can be partly empty. */
    final long occupied;

    private Batch(int[] codes, int from, int size) {
        occupied = -1L >>> (SIZE - size);
        for (int i = 0; i < size; i++) {
            Features features = Features.of(codes[from + i]);
            enter(places, features.places(), 1L << i);
            enter(colours, features.colours(), 1L << i);
        }
    }

    static Batch[] of(int[] codes) {
        Batch[] batches = new Batch[needed(codes.length)];
        for (int i = 0; i < batches.length; i++) {
            Cancellation.check();
            batches[i] = new Batch(codes, i * SIZE, Math.min(SIZE, codes.length - i * SIZE));
        }
        return batches;
    }

    static int needed(int codes) {
        return (codes + SIZE - 1) / SIZE;
    }

    private static void enter(long[] table, long features, long codeBit) {
        for (long rest = features; rest != 0; rest &= rest - 1) {
            table[Long.numberOfTrailingZeros(rest)] |= codeBit;
        }
    }
}
