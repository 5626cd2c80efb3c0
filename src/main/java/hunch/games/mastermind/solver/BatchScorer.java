package hunch.games.mastermind.solver;

import hunch.games.mastermind.Board;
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
        Features features = Features.of(guess);
        for (Batch batch : codes) {
            score(batch, features);
            for (int answer = 0; answer < sizes.length; answer++) {
                sizes[answer] += Long.bitCount(giving(answer));
            }
        }
    }

    /** Adds to {@code marks[start + answer]} the guesses of the batch to which the secret gives that answer. */
    void markAnswers(Batch guesses, Features secret, long[] marks, int start) {
        score(guesses, secret);
        for (int answer = 0; answer < Answers.count(pegs); answer++) {
            marks[start + answer] |= giving(answer);
        }
    }

    /** The codes of the batch last scored that give this answer. */
    private long giving(int answer) {
        return byBlacks[Answers.blacksOf(answer)] & byRightColours[Answers.rightColoursOf(answer)];
    }

    private void score(Batch batch, Features code) {
        sortByShared(batch.places, code.places(), batch.occupied, byBlacks);
        sortByShared(batch.colours, code.colours(), batch.occupied, byRightColours);
    }

    /**
     * Sets {@code byCount[k]} to the codes {@code among} a batch that have exactly k of these features, of which there
     * may be six. It adds up the rows of the batch's table as an adder circuit would, for 64 codes side by side.
     */
    static void sortByShared(long[] table, long features, long among, long[] byCount) {
        long rest = features;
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

        long belowFour = among & ~fours;
        long fourOrMore = among & fours;
        byCount[0] = belowFour & ~twos & ~ones;
        byCount[1] = belowFour & ~twos & ones;
        byCount[2] = belowFour & twos & ~ones;
        byCount[3] = belowFour & twos & ones;
        byCount[4] = fourOrMore & ~twos & ~ones;
        byCount[5] = fourOrMore & ones;
        byCount[6] = fourOrMore & twos;
    }

    static long majority(long a, long b, long c) {
        return (a & b) | (c & (a ^ b));
    }
}
