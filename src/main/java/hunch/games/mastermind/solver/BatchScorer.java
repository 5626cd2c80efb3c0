package hunch.games.mastermind.solver;

import hunch.games.mastermind.Board;
import java.util.Arrays;

/** Computes the answers between one code and a whole {@link Batch} at once. Each thread needs its own scorer. */
final class BatchScorer {
    private final int pegs;

    /** Element k is a bit mask of the codes in the last scored batch that give exactly k blacks. */
    private final long[] byBlacks = new long[Board.MAX_PEGS + 1];

    /** Element k is a bit mask of the codes in the last scored batch that give exactly k blacks plus whites. */
    private final long[] byRightColours = new long[Board.MAX_PEGS + 1];

    BatchScorer(int pegs) {
        this.pegs = pegs;
    }

    /**
     * Fills {@code sizes}, indexed by answer, with the number of {@code codes} that give that answer to {@code guess}.
     */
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

    /**
     * Sets, in {@code marks[start + answer]}, the bit of each of {@code guesses} to which {@code secret} gives that
     * answer.
     */
    void markAnswers(Batch guesses, Features secret, long[] marks, int start) {
        score(guesses, secret);
        for (int answer = 0; answer < Answers.count(pegs); answer++) {
            marks[start + answer] |= giving(answer);
        }
    }

    /** Returns a bit mask of the codes in the last scored batch that give {@code answer}. */
    private long giving(int answer) {
        return byBlacks[Answers.blacksOf(answer)] & byRightColours[Answers.rightColoursOf(answer)];
    }

    private void score(Batch batch, Features code) {
        sortByShared(batch.places, code.places(), batch.occupied, byBlacks);
        sortByShared(batch.colours, code.colours(), batch.occupied, byRightColours);
    }

    /**
     * Sets {@code byCount[k]} to a bit mask of the codes that have exactly k of the {@code features}, of which there
     * are at most six. Only codes in the mask {@code among} count. The rows of {@code table} are summed as in an adder
     * circuit, for 64 codes side by side.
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
