package hunch.games.mastermind.solver;

/**
 * How many parts each guess of a list makes. The counts are kept sideways, as a {@link Batch} keeps codes: for 64
 * guesses, one {@code long} for each binary digit.
 */
final class PartCounts {
    /** Enough for the 27 answers of six pegs. */
    private static final int DIGITS = 5;

    private final long[] digits;

    /** For each batch, the guesses that may be the secret. */
    private final long[] possible;

    PartCounts(int batches) {
        digits = new long[batches * DIGITS];
        possible = new long[batches];
    }

    /** Counts, for each guess of one batch, the answers from {@code marks[start]} on that are marked for it. */
    void count(int batch, long[] marks, int start, int answers) {
        int winning = start + answers - 1;
        possible[batch] = marks[winning];
        long ones = marks[winning];
        long twos = 0;
        long fours = 0;
        long eights = 0;
        long sixteens = 0;
        // The answer just below the win never happens, so it does no harm if the pairs leave it out.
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

    /** The highest count of all. */
    int most() {
        int most = 0;
        for (int batch = 0; batch < possible.length; batch++) {
            while (atLeast(batch, most + 1) != 0) {
                most++;
            }
        }
        return most;
    }

    /** Whether a guess that may be the secret makes so many parts or more. */
    boolean anyPossibleMakes(int parts) {
        long found = 0;
        for (int batch = 0; batch < possible.length; batch++) {
            found |= possible[batch] & atLeast(batch, parts);
        }
        return found != 0;
    }

    /** The guesses of a batch that make exactly so many parts. */
    long exactly(int batch, int parts) {
        return atLeast(batch, parts) & ~atLeast(batch, parts + 1);
    }

    /** The guesses of a batch that make so many parts or more. Each digit overrules the lower ones, unless it ties. */
    long atLeast(int batch, int parts) {
        long enough = -1L;
        for (int digit = 0; digit < DIGITS; digit++) {
            long set = digits[batch * DIGITS + digit];
            enough = ((parts >> digit) & 1) == 1 ? set & enough : set | enough;
        }
        return enough;
    }
}
