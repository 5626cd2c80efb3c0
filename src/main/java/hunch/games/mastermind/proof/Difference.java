package hunch.games.mastermind.proof;

import hunch.base.Message;
import java.util.List;

/**
 * The deduction pattern that compares two rows. Claims that both rows make earn the same key pegs in both, so any
 * difference in key pegs comes from the other claims. If {@code one} needs all its own claims that are still possible
 * to explain the difference, those are true, and the undecided claims that only {@code other} makes are false.
 */
record Difference(Count count, Row one, Row other) {
    void find(Grid grid, Findings findings) {
        List<Fact> own = onlyIn(one, other);
        List<Fact> others = onlyIn(other, one);
        List<Fact> gains = grid.possible(own);
        List<Fact> losses = grid.sure(others);
        List<Row> pair = List.of(earlier(), later());
        // Rows that share no claim are easier to read one at a time.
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
            // The rows differ at one place and have equal blacks. Both colours cannot be right there, so neither is.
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
