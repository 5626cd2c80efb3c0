package hunch.games.mastermind.solver;

import hunch.games.mastermind.Board;
import java.util.Arrays;

/**
 * Computes the {@link Criterion} penalties of guesses in one position, one {@link Family} at a time. Not thread-safe.
 *
 * <p>The possible codes are first sorted into groups by the number of key pegs that they give to the family. The groups
 * are the same for all its guesses, and each guess splits them further by the blacks. A group's floor is the lowest
 * penalty that it could have: that of an even split.
 */
final class FamilyScorer {
    /** The number of groups: one for each count of key pegs from 0 to 6. */
    private static final int GROUPS = Board.MAX_PEGS + 1;

    private static final int NO_GROUP = -1;

    private final Batch[] codes;
    private final Criterion criterion;

    /** Bit masks of the codes in each group, indexed by batch and then by number of key pegs. */
    private final long[][] groups;

    private final int[] groupSizes = new int[GROUPS];
    private final long[] byBlacks = new long[GROUPS];
    private final int[] partSizes = new int[GROUPS];

    /** The index of the current family's largest group, or {@code NO_GROUP} until one of its guesses is scored. */
    private int largest = NO_GROUP;

    private long floorOfOthers;

    FamilyScorer(Batch[] codes, Criterion criterion) {
        this.codes = codes;
        this.criterion = criterion;
        this.groups = new long[codes.length][GROUPS];
    }

    /**
     * Switches to the family whose {@link Features#colours} are {@code colours}, and returns a lower bound on the
     * penalty of its guesses.
     */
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

    /** Returns the number of codes that give {@code keyPegs} key pegs to the guesses of the current family. */
    int groupSize(int keyPegs) {
        return groupSizes[keyPegs];
    }

    /**
     * Returns the penalty of {@code guess}, which must belong to the current family. If the penalty reaches
     * {@code limit}, the result is only some number at or above the limit. The largest group is split first, since that
     * alone rules out most guesses.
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

    /**
     * Adds each mask's bit count to {@code sizes}. Unrolled, since the JVM takes much longer to compile nested loops.
     */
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
