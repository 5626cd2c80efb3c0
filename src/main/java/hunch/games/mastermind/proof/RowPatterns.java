package hunch.games.mastermind.proof;

import hunch.base.Lists;
import hunch.base.Message;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The deduction patterns that count the key pegs of one row. */
record RowPatterns(Grid grid, Row row, Findings findings) {
    void find() {
        for (Count count : Count.values()) {
            // If the row has no key pegs, ruling out its colours says more than ruling out its places.
            if (count == Count.COLOURS || row.total() > 0) {
                allEarned(count);
                justEnough(count);
            }
        }
        if (row.total() > 0) {
            for (Fact colour : row.colours()) {
                needed(colour.colour());
                repeatsUnrewarded(colour);
            }
            oneColour();
            fewerKeysThanRepeats();
            restOfTheCode();
        }
        lastPlace();
    }

    private void add(int effort, List<Fact> premises, List<Fact> facts, Supplier<Message> reason) {
        findings.add(effort, List.of(row), premises, facts, reason);
    }

    /**
     * Returns {@code claims}, but for {@link Count#COLOURS} only the claims on colours that {@code premises} do not
     * mention. Other patterns explain the omitted ones more clearly.
     */
    private static List<Fact> withoutCountedColours(Count count, List<Fact> claims, List<Fact> premises) {
        return count == Count.PLACES ? claims : Claims.ofOtherColours(claims, premises);
    }

    /** Concludes that the row's undecided claims are false, if the known ones already earn all its key pegs. */
    private void allEarned(Count count) {
        List<Fact> sure = grid.sure(count.claims(row));
        if (sure.size() == count.in(row)) {
            add(
                    sure.isEmpty() ? Findings.OBVIOUS : Findings.PLAIN,
                    sure,
                    Fact.opposites(withoutCountedColours(count, grid.open(count.claims(row)), sure)),
                    () -> sure.isEmpty()
                            ? Message.of(count.key("proof.row.none."), row.number())
                            : Message.of(
                                    "proof.row.earned", row.number(), count.keys(row), count.name(sure), sure.size()));
        }
    }

    /** Concludes that all the row's possible claims are true, if it takes all of them to earn its key pegs. */
    private void justEnough(Count count) {
        List<Fact> possible = grid.possible(count.claims(row));
        if (count.in(row) == grid.board().pegs()) {
            add(Findings.OBVIOUS, List.of(), possible, () -> Message.of(count.key("proof.row.all."), row.number()));
        } else if (possible.size() == count.in(row)) {
            List<Fact> denials = grid.denials(count.claims(row));
            add(
                    Findings.PLAIN,
                    denials,
                    withoutCountedColours(count, possible, denials),
                    () -> onlyFrom(count, count.name(possible), count.claims(row)));
        }
    }

    /**
     * Returns the clause that says the key pegs can come only from {@code source}. It names the ruled-out colours
     * again, but not the ruled-out places, which are easy to see.
     */
    private Message onlyFrom(Count count, Message source, List<Fact> claims) {
        return count == Count.PLACES
                ? Message.of("proof.row.only.places", row.number(), count.keys(row), source)
                : Message.of(
                        "proof.row.only.colours",
                        row.number(),
                        count.keys(row),
                        source,
                        Names.anyOf(Fact.opposites(Fact.strongest(grid.denials(claims)))));
    }

    /** Concludes a least number of {@code colour}, if the row's other colours cannot earn all its key pegs. */
    private void needed(int colour) {
        List<Fact> others = Claims.notAbout(colour, row.amounts());
        int earned = grid.possible(others).size();
        if (!others.isEmpty() && row.total() - earned > grid.least(colour)) {
            add(
                    earned == 0 ? Findings.PLAIN : Findings.COUNTED,
                    grid.denials(others),
                    List.of(Fact.atLeast(colour, row.total() - earned)),
                    () -> earned == 0
                            ? onlyFrom(Count.COLOURS, Names.colour(colour), others)
                            : Message.of(
                                    "proof.row.needed",
                                    row.number(),
                                    Count.COLOURS.keys(row),
                                    Names.colour(colour),
                                    earned));
        }
    }

    private void oneColour() {
        List<Fact> colours = row.colours();
        if (colours.size() == 1) {
            int colour = colours.get(0).colour();
            add(
                    Findings.OBVIOUS,
                    List.of(),
                    List.of(Fact.atLeast(colour, row.total()), Fact.atMost(colour, row.total())),
                    () -> Message.of(
                            "proof.row.one-colour", row.number(), Count.COLOURS.keys(row), Names.colour(colour)));
        }
    }

    /**
     * Limits each colour that the row has more often than it has key pegs. With three reds and two key pegs, the code
     * has at most two reds: a third would have earned a third key peg.
     */
    private void fewerKeysThanRepeats() {
        List<Fact> repeated = Claims.where(row.colours(), claim -> claim.number() > row.total());
        List<Fact> limits = repeated.stream()
                .map(claim -> Fact.atMost(claim.colour(), row.total()))
                .toList();
        add(
                Findings.COUNTED,
                List.of(),
                limits,
                () -> Message.of("proof.row.repeats", row.number(), Count.COLOURS.keys(row), Names.repeats(repeated)));
    }

    /** Limits a colour as {@link #fewerKeysThanRepeats} does, when other colours are known to earn some key pegs. */
    private void repeatsUnrewarded(Fact repeated) {
        List<Fact> others = grid.sure(Claims.notAbout(repeated.colour(), row.amounts()));
        int left = row.total() - others.size();
        if (!others.isEmpty() && left > 0 && left < repeated.number()) {
            add(
                    Findings.COUNTED,
                    others,
                    List.of(Fact.atMost(repeated.colour(), left)),
                    () -> Message.of(
                            "proof.row.repeats-left",
                            row.number(),
                            Count.COLOURS.keys(row),
                            Names.repeats(List.of(repeated)),
                            Names.amounts(others),
                            others.size()));
        }
    }

    /**
     * Finds which colours the code has beyond the row's. Each key peg stands for one peg of the code, so the code's
     * other pegs must be ones that the row lacks.
     */
    private void restOfTheCode() {
        List<Fact> lacking = Claims.without(grid.amounts(), row.amounts());
        int missed = grid.board().pegs() - row.total();
        List<Fact> sure = grid.sure(lacking);
        List<Fact> possible = grid.possible(lacking);
        if (sure.size() == missed) {
            add(
                    missed == 0 ? Findings.OBVIOUS : Findings.SUBTLE,
                    sure,
                    Fact.opposites(Claims.ofOtherColours(grid.open(lacking), sure)),
                    () -> missed == 0
                            ? Message.of("proof.row.all.colours", row.number())
                            : Message.of(
                                    "proof.row.lacks",
                                    row.number(),
                                    Count.COLOURS.keys(row),
                                    Names.amounts(sure),
                                    missed));
        } else if (possible.size() == missed) {
            add(
                    Findings.SUBTLE,
                    grid.denials(lacking),
                    possible,
                    () -> Message.of(
                            "proof.row.lacks-only",
                            row.number(),
                            Count.COLOURS.keys(row),
                            Names.amounts(possible),
                            missed));
        }
    }

    /** Concludes the colour of the only unknown place, if just one colour there gives the row its key pegs. */
    private void lastPlace() {
        List<Fact> known = grid.placed();
        if (known.size() != grid.board().pegs() - 1) {
            return;
        }
        int place = IntStream.range(0, grid.board().pegs())
                .filter(peg -> grid.sure(grid.colours(peg)).isEmpty())
                .findFirst()
                .orElseThrow();
        List<Fact> fitting = Claims.where(grid.colours(place), last -> row.isEarnedBy(Lists.plus(known, last)));
        List<Fact> left = grid.possible(fitting);
        if (left.size() == 1) {
            add(
                    Findings.COUNTED,
                    Claims.both(known, grid.denials(fitting)),
                    left,
                    () -> Message.of("proof.row.last-place", row.number(), place + 1));
        }
    }
}
