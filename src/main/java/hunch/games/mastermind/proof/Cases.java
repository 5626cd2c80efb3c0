package hunch.games.mastermind.proof;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A case split: a list of assumptions of which one must be true.
 *
 * @param premises the known facts that rule out every other case
 */
record Cases(List<Fact> assumptions, List<Fact> premises) {
    /**
     * Returns the case splits that {@code grid} allows, fewest cases first: by the colours left for a peg, by whether a
     * peg has one colour, and by whether a colour appears more often than is known.
     */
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
