package hunch.games.mastermind.proof;

import java.util.ArrayList;
import java.util.List;

/** The facts that can be asked about on a board. */
final class Questions {
    private Questions() {}

    /** Both answers to everything that the grid leaves open. */
    static List<Fact> openOn(Grid grid) {
        List<Fact> claims = new ArrayList<>();
        for (int peg = 0; peg < grid.board().pegs(); peg++) {
            claims.addAll(grid.open(grid.colours(peg)));
        }
        claims.addAll(grid.open(grid.amounts()));
        return Claims.both(claims, Fact.opposites(claims));
    }
}
