package hunch.games.mastermind.proof;

import hunch.base.Message;
import java.util.List;

/**
 * Finds the contradictions ("clashes") between a grid and the rows, which show that a supposition was false. A grid
 * that is completely filled in with a wrong code always has one.
 */
record Clashes(Grid grid, Findings findings) {
    static List<Inference> on(Grid grid, List<Row> rows) {
        Clashes clashes = new Clashes(grid, new Findings(grid));
        for (Row row : rows) {
            clashes.miscounted(row, Count.PLACES);
            clashes.miscounted(row, Count.COLOURS);
            clashes.tooManyWhites(row);
            clashes.tooFewWhites(row);
            clashes.tooMuchMissing(row);
        }
        for (int peg = 0; peg < grid.board().pegs(); peg++) {
            clashes.noColour(peg);
        }
        for (int colour = 0; colour < grid.board().colours(); colour++) {
            clashes.wrongAmount(colour);
        }
        clashes.wrongLength();
        return clashes.findings.simplestFirst();
    }

    private void miscounted(Row row, Count count) {
        int has = count.in(row);
        List<Fact> sure = grid.sure(count.claims(row));
        List<Fact> possible = grid.possible(count.claims(row));
        if (sure.size() > has) {
            List<Fact> earners = sure.subList(0, has + 1);
            findings.addClash(
                    Findings.OBVIOUS,
                    List.of(row),
                    earners,
                    () -> tooMany(row, count.keys(has + 1), count.name(earners), has));
        } else if (possible.size() < has) {
            List<Fact> denials = grid.denials(count.claims(row));
            // A reader easily misses that a colour has run out of places, so the sentence repeats such facts.
            List<Fact> unmarked = Claims.where(denials, denial -> !grid.isMarked(denial));
            findings.addAsGiven(
                    Findings.PLAIN,
                    List.of(row),
                    denials,
                    List.of(),
                    new Reason.Pattern(() -> tooFew(row, count, possible), unmarked));
        }
    }

    private static Message tooFew(Row row, Count count, List<Fact> possible) {
        return possible.isEmpty()
                ? Message.of(count.key("proof.clash.none."), row.number(), count.in(row))
                : Message.of(
                        "proof.clash.few",
                        row.number(),
                        count.keys(possible.size()),
                        count.name(possible),
                        count.in(row));
    }

    private void tooFewWhites(Row row) {
        Whites whites = Whites.possibleIn(row, grid);
        if (whites.count() < row.keys().white()) {
            findings.addClash(
                    Findings.COUNTED,
                    List.of(row),
                    whites.premises(),
                    () -> whites.count() == 0
                            ? Message.of(
                                    "proof.clash.no-white",
                                    row.number(),
                                    row.keys().white())
                            : Message.of(
                                    "proof.clash.few",
                                    row.number(),
                                    whites.keys(),
                                    Names.amounts(whites.colours()),
                                    row.keys().white()));
        }
    }

    private void tooManyWhites(Row row) {
        Whites whites = Whites.sureIn(row, grid);
        if (whites.count() > row.keys().white()) {
            findings.addClash(
                    Findings.PLAIN,
                    List.of(row),
                    whites.premises(),
                    () -> tooMany(
                            row,
                            whites.keys(),
                            Names.amounts(whites.colours()),
                            row.keys().white()));
        }
    }

    private static Message tooMany(Row row, Message keys, Message earners, int has) {
        return Message.of(has == 0 ? "proof.clash.any" : "proof.clash.many", row.number(), keys, earners, has);
    }

    private void tooMuchMissing(Row row) {
        int missed = grid.board().pegs() - row.total();
        List<Fact> sure = grid.sure(Claims.without(grid.amounts(), row.amounts()));
        if (sure.size() > missed && row.total() > 0) {
            List<Fact> lacking = sure.subList(0, missed + 1);
            findings.addClash(
                    Findings.COUNTED,
                    List.of(row),
                    lacking,
                    () -> Message.of(
                            "proof.clash.lacks", row.number(), Count.COLOURS.keys(row), Names.amounts(lacking)));
        }
    }

    private void noColour(int peg) {
        if (grid.possible(grid.colours(peg)).isEmpty()) {
            findings.addClash(
                    Findings.OBVIOUS,
                    List.of(),
                    grid.denials(grid.colours(peg)),
                    () -> Message.of("proof.clash.no-colour", peg + 1));
        }
    }

    private void wrongAmount(int colour) {
        int most = grid.most(colour);
        if (grid.least(colour) > most) {
            Fact limit = Fact.atMost(colour, most);
            List<Fact> premises = List.of(limit.opposite(), limit);
            findings.addClash(Findings.PLAIN, List.of(), premises, () -> overLimit(limit));
        }
    }

    private Message overLimit(Fact limit) {
        List<Fact> marks = grid.marksFor(limit);
        Message excess = Clauses.of(grid.marksFor(limit.opposite()));
        if (marks.isEmpty()) {
            return Message.of("proof.clash.amount", excess, Message.of("proof.no-repeats"));
        }
        if (marks.contains(limit)) {
            return Message.of("proof.clash.amount", excess, limit.clause());
        }
        Message colour = Names.colour(limit.colour());
        return limit.saysAbsent()
                ? Message.of("proof.clash.no-place", colour)
                : Message.of(
                        "proof.clash.few-places",
                        colour,
                        excess,
                        Names.places(grid.possible(grid.places(limit.colour()))));
    }

    private void wrongLength() {
        int pegs = grid.board().pegs();
        List<Fact> amounts = grid.amounts();
        List<Fact> sure = grid.sure(amounts);
        List<Fact> possible = grid.possible(amounts);
        if (sure.size() > pegs) {
            findings.addClash(
                    Findings.PLAIN,
                    List.of(),
                    sure.subList(0, pegs + 1),
                    () -> Message.of("proof.clash.long", Names.amounts(sure.subList(0, pegs + 1)), pegs));
        } else if (possible.size() < pegs && !possible.isEmpty()) {
            findings.addClash(
                    Findings.COUNTED,
                    List.of(),
                    grid.denials(amounts),
                    () -> Message.of("proof.clash.short", Names.amounts(possible), pegs));
        }
    }
}
