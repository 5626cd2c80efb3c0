package hunch.games.mastermind.solver;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A set of codes of a {@link SearchSpace}, held as their indexes in ascending order. Usable as a map key. */
final class Subset {
    final int[] members;
    private final int hash;

    Subset(int[] members) {
        this.members = members;
        int mixed = 0;
        for (int member : members) {
            // The usual multiplier, 31, is smaller than the members and would make many sets collide.
            mixed = (mixed + member + 1) * 0x9E3779B1;
        }
        this.hash = mixed;
    }

    int size() {
        return members.length;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Subset subset && Arrays.equals(members, subset.members);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
