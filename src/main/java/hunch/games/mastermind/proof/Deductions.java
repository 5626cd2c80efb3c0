package hunch.games.mastermind.proof;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * What some rows make certain about the code, and why. One thread at a time may use it, and an interrupt ends a proof
 * with a {@link java.util.concurrent.CancellationException}.
 */
public final class Deductions {
    /** A hint is read at a glance, beside the board. */
    private static final int HINT_STEPS = 3;

    private static final int HINT_EFFORT = 7;

    /** More rows than this are not tried apart from the others, as the ways to choose them multiply. */
    private static final int FEW_ROWS = 3;

    private final Board board;
    private final List<Row> rows;
    private final CodeSpace space;
    private final BitSet fitting;

    public Deductions(Board board, List<Clue> clues) {
        this.board = board;
        this.rows = Row.of(clues);
        this.space = new CodeSpace(board);
        this.fitting = space.fitting(List.of(), rows);
    }

    /** How many codes fit. Where none does, the rows contradict one another and nothing can be proved. */
    public int count() {
        return fitting.cardinality();
    }

    /** The lowest codes that fit, so many at most. */
    public List<Code> codes(int limit) {
        return fitting.stream().limit(limit).mapToObj(space::code).toList();
    }

    /** Everything that is true of every code that fits. It is exact on every board. */
    public Grid certain() {
        return Grid.blank(board).with(allCertain());
    }

    private List<Fact> allCertain() {
        if (fitting.isEmpty()) {
            throw new IllegalStateException("no code fits the rows");
        }
        return Claims.where(Grid.blank(board).unsettled(), fact -> space.isCertain(fact, fitting));
    }

    /**
     * The certain facts that are worth stating: none that can be read off the others, and no upper limit on a colour
     * unless it settles the colour's number.
     */
    List<Fact> facts() {
        List<Fact> all = Fact.strongest(allCertain());
        Grid certain = Grid.blank(board).with(all);
        Grid pegs = Grid.blank(board).with(Claims.where(all, Fact::isAboutAPeg));
        return Claims.where(all, fact -> switch (fact.kind()) {
            case IS, IS_NOT -> true;
            case AT_LEAST -> !pegs.holds(fact);
            case AT_MOST -> !pegs.holds(fact) && certain.least(fact.colour()) == fact.number();
        });
    }

    /** The proof of all the {@link #facts}. */
    public Proof explain() {
        return explain(Technique.SUPPOSITION);
    }

    /** The proof as far as it gets with no harder step than this. */
    public Proof explain(Technique hardest) {
        List<Fact> goals = facts();
        Prover prover = prover(rows, Work.allowedOn(board)).pursue(goals, hardest);
        return Proof.of(prover.argumentFor(goals).inferences(), prover.reached(goals));
    }

    /** Whether reading the rows two at a time leaves something unproved. It looks for no words, and so is quick. */
    public boolean needsSupposition() {
        List<Fact> learnt = new ArrayList<>();
        List<Fact> open = allCertain();
        int openBefore;
        do {
            openBefore = open.size();
            for (List<Row> some : Row.choices(rows, Math.min(2, rows.size()))) {
                BitSet codes = space.fitting(Fact.strongest(learnt), some);
                learnt.addAll(Claims.where(open, fact -> space.isCertain(fact, codes)));
                open = Claims.without(open, learnt);
            }
        } while (open.size() < openBefore);
        return !open.isEmpty();
    }

    /** The shortest proof found of one fact. Empty if it is not certain, or if the work allowed runs out first. */
    public Optional<Proof> prove(Fact fact) {
        if (fitting.isEmpty() || !space.isCertain(fact, fitting)) {
            return Optional.empty();
        }
        return shortest(List.of(fact), Technique.SUPPOSITION).map(argument -> endingIn(fact, argument));
    }

    /** Plain steps are preferred to any that try something out, however many it takes. */
    private Optional<Argument> shortest(List<Fact> goals, Technique hardest) {
        Work work = Work.allowedOn(board);
        List<Prover> provers =
                rowsThatSettle(goals).stream().map(some -> prover(some, work)).toList();
        return shortest(goals, provers, Technique.TWO_ROWS).or(() -> shortest(goals, provers, hardest));
    }

    private static Optional<Argument> shortest(List<Fact> goals, List<Prover> provers, Technique hardest) {
        return provers.stream()
                .filter(prover -> prover.pursue(goals, hardest).reached(goals))
                .map(prover -> prover.argumentFor(goals))
                .min(Comparator.comparingInt(Argument::effort));
    }

    /** All the rows, and each few of them that settle the facts with none to spare. */
    private List<List<Row>> rowsThatSettle(List<Fact> facts) {
        List<List<Row>> few = new ArrayList<>();
        for (int size = 1; size <= FEW_ROWS && size < rows.size(); size++) {
            for (List<Row> some : Row.choices(rows, size)) {
                if (few.stream().noneMatch(some::containsAll) && settle(some, facts)) {
                    few.add(some);
                }
            }
        }
        few.add(0, rows);
        return few;
    }

    private boolean settle(List<Row> some, List<Fact> facts) {
        BitSet codes = space.fitting(List.of(), some);
        return facts.stream().allMatch(fact -> space.isCertain(fact, codes));
    }

    /** Where the fact is only counted off the grid, a last step says so. */
    private Proof endingIn(Fact fact, Argument argument) {
        List<Fact> stated = argument.inferences().stream()
                .flatMap(inference -> inference.facts().stream())
                .toList();
        List<Fact> marks = Grid.blank(board).with(stated).marksFor(fact);
        if (marks.size() <= 1) {
            return Proof.of(argument.inferences(), true);
        }
        Inference last = new Inference(
                Technique.GRID,
                Findings.OBVIOUS,
                List.of(),
                marks,
                List.of(fact),
                new Reason.Pattern(() -> Message.of("proof.grid.counted", Clauses.of(marks)), List.of()));
        return Proof.of(Lists.plus(argument.inferences(), last), true);
    }

    /**
     * The short proof that helps most, of a fact that the latest row brought. Empty where nothing new has a short
     * proof.
     */
    public Optional<Proof> mostUseful() {
        List<Fact> goals = facts();
        Prover prover = prover(rows, Work.allowedOn(board)).pursue(goals, Technique.TWO_ROWS);
        BitSet before = space.fitting(List.of(), rows.subList(0, Math.max(0, rows.size() - 1)));
        Predicate<Fact> isNews = fact -> fact.worth() > 0 && !space.isCertain(fact, before);

        Comparator<Offer> mostUsefulFirst = Comparator.comparing(Offer::isLong)
                .thenComparingInt(offer -> -offer.fact.worth())
                .thenComparing(offer -> offer.argument.effort() == Findings.OBVIOUS)
                .thenComparingInt(offer -> offer.argument.effort());
        return prover.learnt().stream()
                .filter(isNews)
                .map(fact -> new Offer(fact, prover.argumentFor(prover.statedWith(fact))))
                .filter(offer -> offer.argument.effort() <= 2 * HINT_EFFORT)
                .min(mostUsefulFirst)
                .flatMap(offer -> shortest(prover.statedWith(offer.fact), Technique.TWO_ROWS))
                .filter(argument -> argument.inferences().size() <= HINT_STEPS)
                .map(argument -> Proof.of(argument.inferences(), true));
    }

    private record Offer(Fact fact, Argument argument) {
        boolean isLong() {
            return argument.inferences().size() > HINT_STEPS || argument.effort() > HINT_EFFORT;
        }
    }

    private Prover prover(List<Row> some, Work work) {
        return new Prover(board, space, some, work);
    }
}
