package hunch.games.mastermind.proof;

import hunch.base.Lists;
import hunch.base.Message;
import java.util.ArrayList;
import java.util.List;

/**
 * The deduction patterns for a row whose white key pegs, if any, are all explained by known facts. No other colour of
 * the row can then earn a white.
 */
final class WhitePatterns {
    private final Grid grid;
    private final Row row;
    private final Findings findings;
    private final Whites earned;

    WhitePatterns(Grid grid, Row row, Findings findings) {
        this.grid = grid;
        this.row = row;
        this.findings = findings;
        this.earned = Whites.sureIn(row, grid);
    }

    void find() {
        if (earned.count() != row.keys().white() || row.keys().black() == 0) {
            return;
        }
        if (!grid.board().repeats()) {
            eachOnlyOnce();
        }
        for (Fact claim : row.colours()) {
            if (Claims.about(claim.colour(), earned.colours()).isEmpty()) {
                List<Fact> here = Claims.about(claim.colour(), row.places());
                List<Fact> elsewhere = Claims.without(grid.places(claim.colour()), here);
                rightHere(claim, here, elsewhere);
                nowhereElse(claim, here, elsewhere);
            }
        }
    }

    /**
     * Concludes, on a board without repeats, that no colour of the row that earns no white is at another place in the
     * code. One inference covers all those colours.
     */
    private void eachOnlyOnce() {
        List<Fact> elsewhere = new ArrayList<>();
        for (Fact place : Claims.ofOtherColours(row.places(), earned.colours())) {
            elsewhere.addAll(Claims.without(grid.places(place.colour()), row.places()));
        }
        findings.add(
                earned.count() == 0 ? Findings.PLAIN : Findings.SUBTLE,
                List.of(row),
                earned.premises(),
                Fact.opposites(elsewhere),
                () -> Message.of("proof.white.unique", noWhiteToSpare()));
    }

    private void rightHere(Fact claim, List<Fact> here, List<Fact> elsewhere) {
        List<Fact> known = grid.holds(claim) ? List.of(claim) : grid.sure(elsewhere);
        if (!known.isEmpty()) {
            add("proof.white.right", known.get(0), here);
        }
    }

    private void nowhereElse(Fact claim, List<Fact> here, List<Fact> elsewhere) {
        List<Fact> wrong = grid.denials(here);
        Fact limit = Fact.atMost(claim.colour(), claim.number());
        if (!wrong.isEmpty()) {
            boolean onlyOne = here.size() == 1;
            add(
                    "proof.white.wrong",
                    wrong.get(0),
                    onlyOne ? List.of(Fact.atMost(claim.colour(), 0)) : Fact.opposites(elsewhere));
        } else if (grid.board().repeats() && grid.holds(limit)) {
            add("proof.white.limit", Fact.atMost(claim.colour(), grid.most(claim.colour())), Fact.opposites(elsewhere));
        }
    }

    private void add(String key, Fact known, List<Fact> facts) {
        findings.add(
                earned.count() == 0 ? Findings.COUNTED : Findings.SUBTLE,
                List.of(row),
                Lists.plus(earned.premises(), known),
                facts,
                () -> Message.of(
                        key,
                        noWhiteToSpare(),
                        known.kind() == Fact.Kind.IS_NOT ? Names.atPlaces(List.of(known)) : known.clause(),
                        Names.colour(known.colour())));
    }

    private Message noWhiteToSpare() {
        return earned.count() == 0
                ? Message.of("proof.white.none", row.number())
                : Message.of("proof.white.earned", row.number(), Names.amounts(earned.colours()));
    }
}
