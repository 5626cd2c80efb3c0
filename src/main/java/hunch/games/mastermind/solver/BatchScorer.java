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
        Facts facts = Facts.of(guess);
        for (Batch batch : codes) {
            score(batch, facts);
            for (int answer = 0; answer < sizes.length; answer++) {
                sizes[answer] += Long.bitCount(giving(answer));
            }
        }
    }

    /**
     * Fills {@code sizes} with the most even parts that any order of the guess's pegs could make: the codes that give
     * so many key pegs are shared equally among the numbers of blacks. The winning part is filled first.
     */
    void measureBestCase(Batch[] codes, int guess, int[] sizes) {
        Arrays.fill(sizes, 0);
        long colours = Facts.of(guess).colours();
        for (Batch batch : codes) {
            sortByShared(batch.colours, colours, batch.occupied, byRightColours);
            for (int right = 0; right <= pegs; right++) {
                sizes[Answers.of(0, right)] += Long.bitCount(byRightColours[right]);
            }
        }
        for (int right = 0; right <= pegs; right++) {
            int first = Answers.of(0, right);
            int share = sizes[first] / (right + 1);
            int smaller = right + 1 - sizes[first] % (right + 1);
            for (int black = 0; black <= right; black++) {
                sizes[first + black] = black < smaller ? share : share + 1;
            }
        }
    }

    /** Adds to {@code marks[start + answer]} the guesses of the batch to which the secret gives that answer. */
    void markAnswers(Batch guesses, Facts secret, long[] marks, int start) {
        score(guesses, secret);
        for (int answer = 0; answer < Answers.count(pegs); answer++) {
            marks[start + answer] |= giving(answer);
        }
    }

    /** The codes of the batch last scored that give this answer. */
    private long giving(int answer) {
        return byBlacks[Answers.blacksOf(answer)] & byRightColours[Answers.rightColoursOf(answer)];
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
