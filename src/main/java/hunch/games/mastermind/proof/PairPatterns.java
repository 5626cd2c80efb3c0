package hunch.games.mastermind.proof;

import hunch.base.Message;
import java.util.ArrayList;
import java.util.List;

/** The deduction patterns that read two rows: by their {@link Difference}, or by the sum of their key pegs. */
record PairPatterns(Grid grid, List<Row> pair, Findings findings) {
    void find() {
        for (Count count : Count.values()) {
            new Difference(count, first(), second()).find(grid, findings);
            new Difference(count, second(), first()).find(grid, findings);
        }
        blacksCoverThePegs();
        keysCoverTheCode();
    }

    private Row first() {
        return pair.get(0);
    }

    private Row second() {
        return pair.get(1);
    }

    /**
     * Finds places that must have the colour of one of the two rows. A place where the rows differ earns a black in at
     * most one of them, so if the blacks add up to the number of places that can earn one, each of them does.
     */
    private void blacksCoverThePegs() {
        List<Fact> earners = new ArrayList<>();
        List<Fact> premises = new ArrayList<>();
        List<Fact> facts = new ArrayList<>();
        for (int peg = 0; peg < grid.board().pegs(); peg++) {
            List<Fact> claims =
                    List.of(first().places().get(peg), second().places().get(peg));
            if (grid.possible(claims).isEmpty()) {
                premises.addAll(Fact.opposites(claims));
            } else if (claims.get(0).equals(claims.get(1))) {
                return;
            } else {
                earners.add(claims.get(0));
                facts.addAll(Fact.opposites(Claims.without(grid.colours(peg), claims)));
            }
        }
        if (first().keys().black() + second().keys().black() == earners.size()) {
            findings.add(
                    Findings.SUBTLE,
                    pair,
                    premises,
                    facts,
                    () -> Message.of(
                            "proof.pair.blacks",
                            first().number(),
                            second().number(),
                            Count.PLACES.keys(earners.size()),
                            Names.atPlaces(earners)));
        }
    }

    /**
     * Finds which colours from outside both rows the code has. If the rows share no colour that the code can have,
     * their key pegs stand for different pegs of the code, and the remaining pegs are in neither row.
     */
    private void keysCoverTheCode() {
        List<Fact> shared = Claims.where(first().amounts(), second().amounts()::contains);
        List<Fact> lacking = Claims.without(grid.amounts(), Claims.both(first().amounts(), second().amounts()));
        int total = first().total() + second().total();
        int missed = grid.board().pegs() - total;
        if (!grid.possible(shared).isEmpty()) {
            return;
        }
        List<Fact> sure = grid.sure(lacking);
        List<Fact> possible = grid.possible(lacking);
        Message together = Message.of(
                shared.isEmpty() ? "proof.pair.apart" : "proof.pair.apart-in-code",
                first().number(),
                second().number(),
                Count.COLOURS.keys(total));
        if (sure.size() == missed) {
            findings.add(
                    missed == 0 ? Findings.COUNTED : Findings.SUBTLE,
                    pair,
                    Claims.both(Fact.opposites(shared), sure),
                    Fact.opposites(grid.open(lacking)),
                    () -> missed == 0
                            ? Message.of("proof.pair.whole", together)
                            : Message.of("proof.pair.lacks", together, Names.amounts(sure), missed));
        } else if (possible.size() == missed) {
            findings.add(
                    Findings.SUBTLE,
                    pair,
                    grid.denials(Claims.both(shared, lacking)),
                    possible,
                    () -> Message.of("proof.pair.lacks-only", together, Names.amounts(possible), missed));
        }
    }
}
