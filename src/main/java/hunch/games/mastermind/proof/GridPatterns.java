package hunch.games.mastermind.proof;

import hunch.core.Lists;
import hunch.core.Message;
import java.util.List;

/** What follows from the grid alone: every peg has one colour, and the colours add up to the pegs. */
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
        List<Fact> amounts = grid.amounts();
        allPegsTaken(amounts);
        tooFewOthers(amounts);
    }

    private void lastColour(int peg) {
        List<Fact> left = grid.possible(grid.colours(peg));
        // Where no other colour is left anywhere, one sentence settles every peg.
        if (left.size() == 1
                && grid.possible(grid.amounts()).size() > grid.most(left.get(0).colour())) {
            findings.add(
                    Findings.OBVIOUS,
                    List.of(),
                    grid.denials(grid.colours(peg)),
                    left,
                    so -> Message.of("proof.grid.last-colour", Names.colours(left), peg + 1));
        }
    }

    private void noPlace(int colour) {
        Fact absent = Fact.atMost(colour, 0);
        if (!grid.isMarked(absent)) {
            findings.note(
                    Findings.OBVIOUS,
                    List.of(),
                    List.of(absent),
                    List.of(absent),
                    so -> Message.of("proof.grid.no-place", so, Names.colour(colour)));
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
                    so -> Message.of(
                            "proof.grid.last-places",
                            so,
                            needed.clause(),
                            Names.pegs(left),
                            Names.colour(colour, left.size()),
                            left.size()));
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
                    so -> grid.board().repeats()
                            ? Message.of("proof.grid.used-up", so, Clauses.of(taken), limit.clause())
                            : Message.of("proof.grid.no-repeats", so, Clauses.of(taken)));
        }
    }

    private void allPegsTaken(List<Fact> amounts) {
        List<Fact> sure = grid.sure(amounts);
        if (sure.size() == grid.board().pegs()) {
            findings.add(
                    Findings.PLAIN,
                    List.of(),
                    sure,
                    Fact.opposites(Claims.ofOtherColours(grid.open(amounts), sure)),
                    so -> Message.of("proof.grid.full", so, Names.amounts(sure), sure.size()));
        }
    }

    private void tooFewOthers(List<Fact> amounts) {
        List<Fact> possible = grid.possible(amounts);
        int pegs = grid.board().pegs();
        for (int colour = 0; colour < grid.board().colours(); colour++) {
            int others = possible.size() - grid.most(colour);
            if (others == 0) {
                Message name = Names.colour(colour);
                findings.add(
                        Findings.OBVIOUS,
                        List.of(),
                        grid.denials(Claims.notAbout(colour, amounts)),
                        grid.possible(grid.places(colour)),
                        so -> Message.of("proof.grid.one-colour", so, name));
            } else if (pegs - others > grid.least(colour)) {
                List<Fact> rest = Claims.notAbout(colour, possible);
                Message name = Names.colour(colour);
                findings.add(
                        Findings.COUNTED,
                        List.of(),
                        grid.denials(Claims.notAbout(colour, amounts)),
                        List.of(Fact.atLeast(colour, pegs - others)),
                        so -> Message.of("proof.grid.few-others", so, name, Names.amounts(rest), pegs, others));
            }
        }
    }
}
