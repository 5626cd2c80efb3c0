package hunch.games.mastermind.solver;

import hunch.games.mastermind.Board;
import java.util.ArrayList;
import java.util.List;

/**
 * Numbers the possible answers to a guess, so that an answer can index an array. Answers are ordered by right colours
 * (blacks plus whites), then by blacks. Every board thus uses the lowest numbers, with its winning answer last.
 */
final class Answers {
    private static final int[] BLACKS = new int[count(Board.MAX_PEGS)];
    private static final int[] RIGHT_COLOURS = new int[BLACKS.length];

    static {
        for (int right = 0; right <= Board.MAX_PEGS; right++) {
            for (int black = 0; black <= right; black++) {
                BLACKS[of(black, right)] = black;
                RIGHT_COLOURS[of(black, right)] = right;
            }
        }
    }

    private Answers() {}

    static int of(int black, int rightColours) {
        return ((rightColours * (rightColours + 1)) >> 1) + black;
    }

    static int blacksOf(int answer) {
        return BLACKS[answer];
    }

    static int rightColoursOf(int answer) {
        return RIGHT_COLOURS[answer];
    }

    static int winning(int pegs) {
        return of(pegs, pegs);
    }

    static int count(int pegs) {
        return winning(pegs) + 1;
    }

    /** Returns the most parts that one guess can make. One answer, a white with all the rest black, cannot occur. */
    static int mostParts(int pegs) {
        return count(pegs) - 1;
    }

    /** Returns an array, indexed by answer, of how often each answer occurs in {@code answers}. */
    static int[] sizes(byte[] answers, int pegs) {
        int[] sizes = new int[count(pegs)];
        for (byte answer : answers) {
            sizes[answer]++;
        }
        return sizes;
    }

    /**
     * Groups {@code items} by the answer at the same index, keeping their order. Leaves out empty groups and the group
     * of the winning answer.
     */
    static List<int[]> group(int[] items, byte[] answers, int pegs) {
        int[] sizes = sizes(answers, pegs);
        int[][] byAnswer = new int[sizes.length][];
        List<int[]> groups = new ArrayList<>(sizes.length);
        for (int answer = 0; answer < sizes.length; answer++) {
            if (sizes[answer] > 0) {
                byAnswer[answer] = new int[sizes[answer]];
                if (answer != winning(pegs)) {
                    groups.add(byAnswer[answer]);
                }
            }
        }
        for (int i = items.length - 1; i >= 0; i--) {
            byAnswer[answers[i]][--sizes[answers[i]]] = items[i];
        }
        return groups;
    }
}
