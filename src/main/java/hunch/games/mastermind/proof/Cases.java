package hunch.games.mastermind.proof;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Assumptions of which one must be true.
 *
 * @param premises what rules out any other
 */
record Cases(List<Fact> assumptions, List<Fact> premises) {
    /** The colours left for a peg, and both answers to each open question. The fewest cases come first. */
    static List<Cases> on(Grid grid) {
        List<Cases> all = new ArrayList<>();
        for (int peg = 0; peg < grid.board().pegs(); peg++) {
            List<Fact> left = grid.open(grid.colours(peg));
            if (left.size() > 1) {
                all.add(new Cases(left, grid.denials(grid.colours(peg))));
            }
            if (left.size() > 2) {
                left.forEach(fact -> all.add(eitherWay(fact)));
            }
        }
        for (int colour = 0; colour < grid.board().colours(); colour++) {
            if (grid.least(colour) < grid.most(colour)) {
                all.add(eitherWay(Fact.atLeast(colour, grid.least(colour) + 1)));
            }
        }
        all.sort(Comparator.comparingInt(cases -> cases.assumptions.size()));
        return all;
    }

    private static Cases eitherWay(Fact fact) {
        return new Cases(List.of(fact, fact.opposite()), List.of());
    }
}
