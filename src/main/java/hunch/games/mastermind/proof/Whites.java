package hunch.games.mastermind.proof;

import hunch.core.Lists;
import java.util.ArrayList;
import java.util.List;

/**
 * White key pegs that a row is sure to earn. A colour earns one for each pair of a wrong peg of it in the row and a peg
 * of it elsewhere in the code.
 *
 * @param colours for each colour that earns some, "at least so many"
 * @param premises what shows it
 */
record Whites(List<Fact> colours, List<Fact> premises) {
    static Whites sureIn(Row row, Grid grid) {
        List<Fact> colours = new ArrayList<>();
        List<Fact> premises = new ArrayList<>();
        for (Fact claim : row.colours()) {
            int colour = claim.colour();
            List<Fact> wrong = grid.denials(Claims.about(colour, row.places()));
            List<Fact> elsewhere = grid.sure(Claims.without(grid.places(colour), row.places()));
            int mayBeRight = claim.number() - wrong.size();
            int whites = Math.min(wrong.size(), Math.max(elsewhere.size(), grid.least(colour) - mayBeRight));
            if (whites > 0 && elsewhere.size() >= whites) {
                premises.addAll(Claims.both(wrong.subList(0, whites), elsewhere.subList(0, whites)));
            } else if (whites > 0) {
                premises.addAll(Lists.plus(wrong, Fact.atLeast(colour, mayBeRight + whites)));
            }
            for (int times = 1; times <= whites; times++) {
                colours.add(Fact.atLeast(colour, times));
            }
        }
        return new Whites(colours, premises);
    }

    int count() {
        return colours.size();
    }
}
