package hunch.games.mastermind.proof;

import hunch.base.Lists;
import hunch.base.Message;
import java.util.List;

/** The deduction patterns that need no row: each place has one colour, and a colour's places match its count. */
record GridPatterns(Grid grid, Findings findings) {
    void find() {
        for (int peg = 0; peg < grid.board().pegs(); peg++) {
            lastColour(peg);
        }
        for (int colour = 0; colour < grid.board().colours(); colour++) {
            if (grid.least(colour) > 0) {
                lastPlaces(colour);
                usedUp(colour);
            } else if (grid.most(colour) == 0) {
                noPlace(colour);
            }
        }
    }

    private void lastColour(int peg) {
        List<Fact> left = grid.possible(grid.colours(peg));

        if (left.size() == 1) {
            findings.add(
                    Findings.OBVIOUS,
                    List.of(),
                    grid.denials(grid.colours(peg)),
                    left,
                    () -> Message.of("proof.grid.last-colour", peg + 1));
        }
    }

    private void noPlace(int colour) {
        Fact absent = Fact.atMost(colour, 0);
        if (!grid.isMarked(absent)) {
            findings.addAsGiven(
                    Findings.OBVIOUS,
                    List.of(),
                    List.of(absent),
                    List.of(absent),
                    new Reason.Pattern(() -> Message.of("proof.grid.no-place", Names.colour(colour)), List.of()));
        }
    }

    private void lastPlaces(int colour) {
        List<Fact> left = grid.possible(grid.places(colour));
        Fact needed = Fact.atLeast(colour, left.size());
        if (grid.holds(needed)) {
            findings.add(
                    Findings.PLAIN,
                    List.of(),
                    Lists.plus(grid.denials(grid.places(colour)), needed),
                    left,
                    () -> Message.of("proof.grid.last-places", needed.clause(), Names.places(left)));
        }
    }

    private void usedUp(int colour) {
        List<Fact> taken = grid.sure(grid.places(colour));
        Fact limit = Fact.atMost(colour, taken.size());
        if (grid.holds(limit)) {
            findings.add(
                    Findings.PLAIN,
                    List.of(),
                    Lists.plus(taken, limit),
                    Fact.opposites(grid.open(grid.places(colour))),
                    () -> grid.board().repeats()
                            ? Message.of("proof.grid.used-up", Clauses.of(taken), limit.clause())
                            : Message.of("proof.grid.no-repeats", Clauses.of(taken)));
        }
    }
}
