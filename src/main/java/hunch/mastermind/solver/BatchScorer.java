package hunch.mastermind.solver;

import hunch.mastermind.Board;
import java.util.Arrays;

/** Scores one code against a whole {@link Batch} at once. It keeps scratch space, so each thread needs its own. */
final class BatchScorer {
    private final int pegs;

    /** At index k, the codes of the batch that give exactly k blacks. */
    private final long[] byBlacks = new long[Board.MAX_PEGS + 1];

    /** At index k, those that give exactly k key pegs of either kind. */
    private final long[] byRightColours = new long[Board.MAX_PEGS + 1];

    BatchScorer(int pegs) {
        this.pegs = pegs;
    }

    /** Fills {@code sizes} with how many of the codes give each answer to the guess. */
    void measureParts(Batch[] codes, int guess, int[] sizes) {
        Arrays.fill(sizes, 0);
        Facts facts = Facts.of(guess);
        for (Batch batch : codes) {
            score(batch, facts);
            int answer = 0;
            for (int right = 0; right <= pegs; right++) {
                for (int black = 0; black <= right; black++) {
                    sizes[answer++] += Long.bitCount(byRightColours[right] & byBlacks[black]);
                }
            }
        }
    }

    /** Adds to {@code marks[start + answer]} the guesses of the batch to which the secret gives that answer. */
    void markAnswers(Batch guesses, Facts secret, long[] marks, int start) {
        score(guesses, secret);
        int answer = start;
        for (int right = 0; right <= pegs; right++) {
            for (int black = 0; black <= right; black++) {
                marks[answer++] |= byRightColours[right] & byBlacks[black];
            }
        }
    }

    /** Fills {@code marks}, for each answer, with the guesses of the batch to which any of the secrets gives it. */
    void markAnswers(Batch guesses, Facts[] secrets, long[] marks) {
        Arrays.fill(marks, 0);
        for (Facts secret : secrets) {
            markAnswers(guesses, secret, marks, 0);
        }
    }

    private void score(Batch batch, Facts code) {
        sortByShared(batch.places, code.places(), batch.occupied, byBlacks);
        sortByShared(batch.colours, code.colours(), batch.occupied, byRightColours);
    }

    /** Sorts the codes by how many of these facts, six at most, they have. It is an adder circuit, 64 wide. */
    private static void sortByShared(long[] table, long facts, long occupied, long[] byCount) {
        long rest = facts;
        long a = table[Long.numberOfTrailingZeros(rest)];
        long b = table[Long.numberOfTrailingZeros(rest &= rest - 1)];
        long c = table[Long.numberOfTrailingZeros(rest &= rest - 1)];
        long d = table[Long.numberOfTrailingZeros(rest &= rest - 1)];
        long e = table[Long.numberOfTrailingZeros(rest &= rest - 1)];
        long f = table[Long.numberOfTrailingZeros(rest & (rest - 1))];

        long firstSum = a ^ b ^ c;
        long firstCarry = majority(a, b, c);
        long secondSum = d ^ e ^ f;
        long secondCarry = majority(d, e, f);
        long lastCarry = firstSum & secondSum;
        long ones = firstSum ^ secondSum;
        long twos = firstCarry ^ secondCarry ^ lastCarry;
        long fours = majority(firstCarry, secondCarry, lastCarry);

        byCount[0] = ~fours & ~twos & ~ones & occupied;
        byCount[1] = ~fours & ~twos & ones;
        byCount[2] = ~fours & twos & ~ones;
        byCount[3] = twos & ones;
        byCount[4] = fours & ~twos & ~ones;
        byCount[5] = fours & ones;
        byCount[6] = fours & twos;
    }

    private static long majority(long a, long b, long c) {
        return (a & b) | (c & (a ^ b));
    }
}
