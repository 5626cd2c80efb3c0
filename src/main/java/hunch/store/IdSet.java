package hunch.store;

import hunch.core.SeededRandom;
import java.util.HexFormat;

/** A set of round ids as bare numbers in one open-addressed table. A million take 16 MB; as strings, six times that. */
final class IdSet {
    private static final long FREE = 0;

    /** Unknown to whoever wrote the file, so that no choice of ids can make them all collide. */
    private final long scatter = new SeededRandom(System.identityHashCode(this)).nextLong() | 1;

    private long[] table = new long[16];
    private int size;
    private boolean hasZero;

    static long number(String id) {
        return HexFormat.fromHexDigitsToLong(id);
    }

    /** False when the id was there already. */
    boolean add(String id) {
        long number = number(id);
        if (contains(number)) {
            return false;
        }
        hasZero |= number == FREE;
        table[slot(number)] = number;
        if (++size > table.length / 2) {
            grow();
        }
        return true;
    }

    boolean contains(String id) {
        return contains(number(id));
    }

    private boolean contains(long number) {
        return number == FREE ? hasZero : table[slot(number)] == number;
    }

    private int slot(long number) {
        int mask = table.length - 1;
        int slot = (int) ((number * scatter) >>> Long.numberOfLeadingZeros(mask));
        while (table[slot] != FREE && table[slot] != number) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        long[] old = table;
        table = new long[old.length * 2];
        for (long number : old) {
            if (number != FREE) {
                table[slot(number)] = number;
            }
        }
    }
}
