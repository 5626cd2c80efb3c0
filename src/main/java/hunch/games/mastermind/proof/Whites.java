package hunch.games.mastermind.proof;

import hunch.base.Lists;
import hunch.base.Message;
import java.util.ArrayList;
import java.util.List;

/**
 * The white key pegs that a row must earn ({@link #sureIn}) or may earn ({@link #possibleIn}) on a grid. A colour earns
 * one white for each of its wrongly placed pegs that pairs with an unmatched peg of that colour in the code.
 *
 * @param colours one {@code AT_LEAST} claim for each white, naming the colour that earns it
 * @param premises the known facts from which this follows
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
            colours.addAll(Claims.about(colour, row.amounts()).subList(0, whites));
        }
        return new Whites(colours, premises);
    }

    static Whites possibleIn(Row row, Grid grid) {
        List<Fact> colours = new ArrayList<>();
        List<Fact> premises = new ArrayList<>();
        for (Fact claim : row.colours()) {
            int colour = claim.colour();
            List<Fact> right = grid.sure(Claims.about(colour, row.places()));
            List<Fact> elsewhere = Claims.without(grid.places(colour), row.places());
            int byPlaces = grid.possible(elsewhere).size();
            int byNumber = Math.max(0, Math.min(claim.number(), grid.most(colour)) - right.size());
            if (byPlaces < byNumber || byPlaces == 0) {
                premises.addAll(grid.denials(elsewhere));
            } else {
                premises.addAll(right);
                premises.addAll(grid.denials(Claims.about(colour, row.amounts())));
            }
            colours.addAll(Claims.about(colour, row.amounts()).subList(0, Math.min(byPlaces, byNumber)));
        }
        return new Whites(colours, premises);
    }

    Message keys() {
        return Message.of("proof.keys.white", count());
    }

    int count() {
        return colours.size();
    }
}
