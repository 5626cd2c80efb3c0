package hunch.games.mastermind.solver;

import hunch.games.mastermind.Board;
import java.util.Arrays;

/**
 * Works out the penalties of guesses in one position, one {@link Family} at a time. For one thread.
 *
 * <p>A family sorts the codes into groups, by how many key pegs they give. The groups are the same for all of its
 * guesses, and each guess splits them further by the blacks. A group's floor is its penalty if that split is even.
 */
final class FamilyScorer {
    /** A code gives from no key pegs to six. */
    private static final int GROUPS = Board.MAX_PEGS + 1;

    private static final int NO_GROUP = -1;

    private final Batch[] codes;
    private final Criterion criterion;

    /** For each batch and each group, the codes that are in both. */
    private final long[][] groups;

    private final int[] groupSizes = new int[GROUPS];
    private final long[] byBlacks = new long[GROUPS];
    private final int[] partSizes = new int[GROUPS];

    /** The family's largest group. It is only looked for once a guess is scored. */
    private int largest = NO_GROUP;

    private long floorOfOthers;

    FamilyScorer(Batch[] codes, Criterion criterion) {
        this.codes = codes;
        this.criterion = criterion;
        this.groups = new long[codes.length][GROUPS];
    }

    /** Turns to the family with these {@link Features#colours}, and returns a floor for its penalties. */
    long startFamily(long colours) {
        Arrays.fill(groupSizes, 0);
        for (int batch = 0; batch < codes.length; batch++) {
            BatchScorer.sortByShared(codes[batch].colours, colours, codes[batch].occupied, groups[batch]);
            addSizes(groups[batch], groupSizes);
        }
        largest = NO_GROUP;
        return floorWithout(NO_GROUP);
    }

    private long floorWithout(int group) {
        long floor = 0;
        for (int keyPegs = 0; keyPegs < GROUPS; keyPegs++) {
            int size = keyPegs == group ? 0 : groupSizes[keyPegs];
            floor = criterion.combine(floor, criterion.ofEvenParts(size, keyPegs + 1));
        }
        return floor;
    }

    /** How many of the codes give so many key pegs to the guesses of the family. */
    int groupSize(int keyPegs) {
        return groupSizes[keyPegs];
    }

    /**
     * The penalty of a guess of the family, if it is below the limit, and otherwise some number that is not. The
     * largest group is split first, since that alone rules out most guesses.
     */
    long penalty(int guess, long limit) {
        if (largest == NO_GROUP) {
            findLargest();
        }
        long places = Features.of(guess).places();
        long penalty = penaltyOfGroup(places, largest);
        if (criterion.combine(penalty, floorOfOthers) >= limit) {
            return limit;
        }
        for (int keyPegs = 0; keyPegs < GROUPS; keyPegs++) {
            if (keyPegs != largest && groupSizes[keyPegs] > 0) {
                penalty = criterion.combine(penalty, penaltyOfGroup(places, keyPegs));
            }
        }
        return penalty;
    }

    private void findLargest() {
        largest = 0;
        for (int keyPegs = 1; keyPegs < GROUPS; keyPegs++) {
            largest = groupSizes[keyPegs] > groupSizes[largest] ? keyPegs : largest;
        }
        floorOfOthers = floorWithout(largest);
    }

    private long penaltyOfGroup(long places, int keyPegs) {
        Arrays.fill(partSizes, 0);
        for (int batch = 0; batch < codes.length; batch++) {
            BatchScorer.sortByShared(codes[batch].places, places, groups[batch][keyPegs], byBlacks);
            addSizes(byBlacks, partSizes);
        }
        long penalty = 0;
        for (int blacks = 0; blacks < GROUPS; blacks++) {
            penalty = criterion.combine(penalty, criterion.ofPart(partSizes[blacks]));
        }
        return penalty;
    }

    /** This is written out because the JVM takes much longer to compile a loop within a loop. */
    private static void addSizes(long[] sets, int[] sizes) {
        sizes[0] += Long.bitCount(sets[0]);
        sizes[1] += Long.bitCount(sets[1]);
        sizes[2] += Long.bitCount(sets[2]);
        sizes[3] += Long.bitCount(sets[3]);
        sizes[4] += Long.bitCount(sets[4]);
        sizes[5] += Long.bitCount(sets[5]);
        sizes[6] += Long.bitCount(sets[6]);
    }
}
