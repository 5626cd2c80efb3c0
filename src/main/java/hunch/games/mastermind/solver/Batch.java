package hunch.games.mastermind.solver;

/**
 * Up to 64 codes turned sideways ("bit-sliced"): for each of the {@link Facts}, one {@code long} whose bit i says
 * whether code i has it. One machine instruction then works on all of the codes.
 *
 * <p>Both tables have a spare, empty row at index 64, which is where looking for a fact in an empty set leads.
 */
final class Batch {
    static final int SIZE = Long.SIZE;

    final long[] places = new long[Long.SIZE + 1];
    final long[] colours = new long[Long.SIZE + 1];

    /** The bits that stand for a code; only the last batch of a list has others. */
    final long occupied;

    private Batch(int[] codes, int from, int size) {
        occupied = -1L >>> (SIZE - size);
        for (int i = 0; i < size; i++) {
            Facts facts = Facts.of(codes[from + i]);
            enter(places, facts.places(), 1L << i);
            enter(colours, facts.colours(), 1L << i);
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

    private static void enter(long[] table, long facts, long codeBit) {
        for (long rest = facts; rest != 0; rest &= rest - 1) {
            table[Long.numberOfTrailingZeros(rest)] |= codeBit;
        }
    }
}
