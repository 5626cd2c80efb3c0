package hunch.games.mastermind.solver;

import hunch.games.mastermind.Code;

/**
 * Static methods for a code packed into an {@code int}: one hex digit for each peg, holding its colour plus one. So
 * 1123 is {@code 0x1123}, a pink peg is {@code 0xA}, and the lower code is the lower number.
 */
final class Packed {
    static final int PEG_BITS = 4;
    static final int PEG_MASK = (1 << PEG_BITS) - 1;

    private Packed() {}

    static int of(Code code) {
        int packed = 0;
        for (int peg = 0; peg < code.pegs(); peg++) {
            packed = append(packed, code.colourAt(peg));
        }
        return packed;
    }

    static Code toCode(int packed) {
        StringBuilder digits = new StringBuilder();
        for (int rest = packed; rest != 0; rest >>>= PEG_BITS) {
            digits.append(Code.DIGITS.charAt(lastColour(rest)));
        }
        return new Code(digits.reverse().toString());
    }

    static int append(int packed, int colour) {
        return (packed << PEG_BITS) | (colour + 1);
    }

    static int lastColour(int packed) {
        return (packed & PEG_MASK) - 1;
    }

    static int colourAt(int packed, int peg, int pegs) {
        return lastColour(packed >>> (PEG_BITS * (pegs - 1 - peg)));
    }

    /** Returns the next higher code that has the same pegs in another order, or 0 if there is none. */
    static int nextOrder(int packed) {
        // Move pegs from the end into the tail while they do not fall. The tail ends up in ascending order.
        int head = packed >>> PEG_BITS;
        int tail = packed & PEG_MASK;
        int tailBits = PEG_BITS;
        while ((head & PEG_MASK) >= (tail & PEG_MASK)) {
            tail = (tail << PEG_BITS) | (head & PEG_MASK);
            tailBits += PEG_BITS;
            head >>>= PEG_BITS;
        }
        if (head == 0) {
            return 0;
        }
        // Swap the head's last peg with the lowest peg of the tail that is higher than it.
        int shift = tailBits - PEG_BITS;
        while (((tail >>> shift) & PEG_MASK) <= (head & PEG_MASK)) {
            shift -= PEG_BITS;
        }
        int swap = ((tail >>> shift) ^ head) & PEG_MASK;
        return ((head ^ swap) << tailBits) | (tail ^ (swap << shift));
    }

    /** Returns the code's palette: a bit mask of the colours that it uses. */
    static int palette(int packed) {
        int palette = 0;
        for (int rest = packed; rest != 0; rest >>>= PEG_BITS) {
            palette |= 1 << lastColour(rest);
        }
        return palette;
    }
}
