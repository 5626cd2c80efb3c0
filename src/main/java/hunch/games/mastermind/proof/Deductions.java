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
 * Finds the facts that a list of clues makes certain about the secret code, and proves them. Not thread-safe. An
 * interrupt ends a proof with a {@link java.util.concurrent.CancellationException}.
 */
public final class Deductions {
    /** The most steps in a hint, which must be readable at a glance beside the board. */
    private static final int HINT_STEPS = 3;

    private static final int HINT_EFFORT = 7;

    /** The size of the largest subset of rows that is tried for a shorter proof. Larger subsets are too numerous. */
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

    /** Returns the number of codes that fit the clues. If it is 0, the clues conflict and nothing can be proved. */
    public int count() {
        return fitting.cardinality();
    }

    /** Returns up to {@code limit} of the codes that fit the clues, lowest first. */
    public List<Code> codes(int limit) {
        return fitting.stream().limit(limit).mapToObj(space::code).toList();
    }

    /** Returns a grid with every fact that is true of all codes that fit. The result is exact on every board. */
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
     * Returns the certain facts that are worth stating. Leaves out facts that can be read off the others, and upper
     * limits on a colour that do not fix its exact number.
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

    /** Returns a proof of all the {@link #facts}. */
    public Proof explain() {
        return explain(Technique.SUPPOSITION);
    }

    /** Returns as much of the proof of the {@link #facts} as needs no technique harder than {@code hardest}. */
    public Proof explain(Technique hardest) {
        List<Fact> goals = facts();
        Prover prover = prover(rows, ProofBudget.allowedOn(board)).pursue(goals, hardest);
        return Proof.of(prover.argumentFor(goals).inferences(), prover.reached(goals));
    }

    /**
     * Returns whether some certain fact cannot be reached by reading the rows two at a time. This is quick, since it
     * builds no proof.
     */
    public boolean needsSupposition() {
        List<Fact> learnt = new ArrayList<>();
        List<Fact> open = allCertain();
        int openBefore;
        do {
            openBefore = open.size();
            for (List<Row> some : Row.combinations(rows, Math.min(2, rows.size()))) {
                BitSet codes = space.fitting(Fact.strongest(learnt), some);
                learnt.addAll(Claims.where(open, fact -> space.isCertain(fact, codes)));
                open = Claims.without(open, learnt);
            }
        } while (open.size() < openBefore);
        return !open.isEmpty();
    }

    /** Returns the shortest proof found of {@code fact}, or empty if it is not certain or the work limit is reached. */
    public Optional<Proof> prove(Fact fact) {
        if (fitting.isEmpty() || !space.isCertain(fact, fitting)) {
            return Optional.empty();
        }
        return shortest(List.of(fact), Technique.SUPPOSITION).map(argument -> endingIn(fact, argument));
    }

    /** Returns the easiest argument found for {@code goals}. An argument without trials is preferred, however long. */
    private Optional<Argument> shortest(List<Fact> goals, Technique hardest) {
        ProofBudget budget = ProofBudget.allowedOn(board);
        List<Prover> provers =
                rowsThatSettle(goals).stream().map(some -> prover(some, budget)).toList();
        return shortest(goals, provers, Technique.TWO_ROWS).or(() -> shortest(goals, provers, hardest));
    }

    private static Optional<Argument> shortest(List<Fact> goals, List<Prover> provers, Technique hardest) {
        return provers.stream()
                .filter(prover -> prover.pursue(goals, hardest).reached(goals))
                .map(prover -> prover.argumentFor(goals))
                .min(Comparator.comparingInt(Argument::effort));
    }

    /**
     * Returns the sets of rows to try a proof from: all the rows, and each set of up to {@link #FEW_ROWS} rows that
     * makes {@code facts} certain and has no needless row.
     */
    private List<List<Row>> rowsThatSettle(List<Fact> facts) {
        List<List<Row>> few = new ArrayList<>();
        for (int size = 1; size <= FEW_ROWS && size < rows.size(); size++) {
            for (List<Row> some : Row.combinations(rows, size)) {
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

    /**
     * Turns {@code argument} into a proof of {@code fact}. If the fact follows only by counting marks on the grid, adds
     * a last step that says so.
     */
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
     * Returns a short proof, for use as a hint, of the most useful fact that the latest row made certain. Returns empty
     * if no new fact has a short proof.
     */
    public Optional<Proof> mostUseful() {
        List<Fact> goals = facts();
        Prover prover = prover(rows, ProofBudget.allowedOn(board)).pursue(goals, Technique.TWO_ROWS);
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

    private Prover prover(List<Row> some, ProofBudget budget) {
        return new Prover(board, space, some, budget);
    }
}
