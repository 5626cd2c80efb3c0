package hunch.games.mastermind.solver;

/**
 * The number of parts that each guess of a list makes. The counts are bit-sliced like a {@link Batch}: for 64 guesses,
 * one {@code long} holds one binary digit of all their counts.
 */
final class PartCounts {
    /** The number of binary digits in a count: enough for the 27 answers of six pegs. */
    private static final int DIGITS = 5;

    private final long[] digits;

    /** A bit mask of the guesses that may be the secret, indexed by batch. */
    private final long[] possible;

    PartCounts(int batches) {
        digits = new long[batches * DIGITS];
        possible = new long[batches];
    }

    /**
     * Stores the part count of each guess in {@code batch}: the number of masks that have the guess's bit set, among
     * the {@code answers} masks that begin at {@code marks[start]}.
     */
    void count(int batch, long[] marks, int start, int answers) {
        int winning = start + answers - 1;
        possible[batch] = marks[winning];
        long ones = marks[winning];
        long twos = 0;
        long fours = 0;
        long eights = 0;
        long sixteens = 0;
        // Add the masks in pairs. The answer just below the win never occurs, so an odd mask left over is empty.
        for (int i = start; i + 1 < winning; i += 2) {
            long carryToTwos = BatchScorer.majority(marks[i], marks[i + 1], ones);
            long carryToFours = twos & carryToTwos;
            long carryToEights = fours & carryToFours;
            sixteens |= eights & carryToEights;
            eights ^= carryToEights;
            fours ^= carryToFours;
            twos ^= carryToTwos;
            ones ^= marks[i] ^ marks[i + 1];
        }
        int first = batch * DIGITS;
        digits[first] = ones;
        digits[first + 1] = twos;
        digits[first + 2] = fours;
        digits[first + 3] = eights;
        digits[first + 4] = sixteens;
    }

    /** Returns the most parts that any guess makes. */
    int most() {
        int most = 0;
        for (int batch = 0; batch < possible.length; batch++) {
            while (atLeast(batch, most + 1) != 0) {
                most++;
            }
        }
        return most;
    }

    /** Returns whether a guess that may be the secret makes at least {@code parts} parts. */
    boolean anyPossibleMakes(int parts) {
        long found = 0;
        for (int batch = 0; batch < possible.length; batch++) {
            found |= possible[batch] & atLeast(batch, parts);
        }
        return found != 0;
    }

    /** Returns a bit mask of the guesses in {@code batch} that make exactly {@code parts} parts. */
    long exactly(int batch, int parts) {
        return atLeast(batch, parts) & ~atLeast(batch, parts + 1);
    }

    /**
     * Returns a bit mask of the guesses in {@code batch} that make at least {@code parts} parts. The digits are
     * compared from the lowest up, and a higher digit that differs overrules the lower ones.
     */
    long atLeast(int batch, int parts) {
        long enough = -1L;
        for (int digit = 0; digit < DIGITS; digit++) {
            long set = digits[batch * DIGITS + digit];
            enough = ((parts >> digit) & 1) == 1 ? set & enough : set | enough;
        }
        return enough;
    }
}
