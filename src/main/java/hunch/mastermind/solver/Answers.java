package hunch.mastermind.solver;

import java.util.ArrayList;
import java.util.List;

/**
 * Answers as small numbers, to index arrays with. They are ordered by right colours (black and white together), then
 * by blacks, so every board uses the first few numbers and its winning answer is the last of them.
 */
final class Answers {
    private Answers() {}

    static int of(int black, int rightColours) {
        return ((rightColours * (rightColours + 1)) >> 1) + black;
    }

    static int winning(int pegs) {
        return of(pegs, pegs);
    }

    static int count(int pegs) {
        return winning(pegs) + 1;
    }

    /** The most parts that one guess can make: one white with all the rest black never happens. */
    static int mostParts(int pegs) {
        return count(pegs) - 1;
    }

    /** Groups the items by their answers and keeps their order. Empty groups and the winning one are left out. */
    static List<int[]> group(int[] items, byte[] answers, int pegs) {
        int[] sizes = new int[count(pegs)];
        for (byte answer : answers) {
            sizes[answer]++;
        }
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
