package hunch.games.mastermind.proof;

import hunch.base.Message;
import java.util.List;

/**
 * Two rows side by side. What both claim earns the same in both, so the difference in their key pegs comes from the
 * rest. If it takes all that the one row can still get right, that is right, and all that is open in the other is
 * wrong.
 */
record Difference(Count count, Row one, Row other) {
    void find(Grid grid, Findings findings) {
        List<Fact> own = onlyIn(one, other);
        List<Fact> others = onlyIn(other, one);
        List<Fact> gains = grid.possible(own);
        List<Fact> losses = grid.sure(others);
        List<Row> pair = List.of(earlier(), later());
        // Rows that share nothing are better read one at a time.
        if (own.size() < grid.board().pegs() && gains.size() - losses.size() == lead()) {
            List<Fact> premises = Claims.both(grid.denials(own), losses);
            int effort = (own.size() == 1 ? Findings.PLAIN : Findings.COUNTED) + (premises.isEmpty() ? 0 : 1);
            findings.add(
                    effort,
                    pair,
                    premises,
                    Claims.both(gains, Fact.opposites(grid.open(others))),
                    new Reason.Pattern(this::clause, premises));
        } else if (count == Count.PLACES && own.size() == 1 && lead() == 0) {
            // One peg cannot be right in both.
            findings.add(Findings.PLAIN, pair, List.of(), Fact.opposites(Claims.both(own, others)), this::clause);
        }
    }

    private Message clause() {
        return Message.of("proof.pair.compared", contrast(), score());
    }

    private Message contrast() {
        List<Fact> added = onlyIn(later(), earlier());
        return count == Count.PLACES
                ? Message.of("proof.pair.differ", earlier().number(), later().number(), Names.atPlaces(added))
                : Message.of(
                        "proof.pair.swap",
                        earlier().number(),
                        later().number(),
                        Names.amounts(added),
                        Names.amounts(onlyIn(earlier(), later())));
    }

    private Message score() {
        return lead() == 0
                ? Message.of(count.key("proof.pair.level."))
                : Message.of(count.key("proof.pair.lead."), (lead() > 0 ? one : other).number(), Math.abs(lead()));
    }

    private int lead() {
        return count.in(one) - count.in(other);
    }

    private List<Fact> onlyIn(Row row, Row notIn) {
        return Claims.without(count.claims(row), count.claims(notIn));
    }

    private Row earlier() {
        return one.number() < other.number() ? one : other;
    }

    private Row later() {
        return one.number() < other.number() ? other : one;
    }
}
