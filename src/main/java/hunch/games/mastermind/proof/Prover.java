package hunch.games.mastermind.proof;

import hunch.games.mastermind.Board;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Draws inferences from a list of rows one at a time, always choosing the simplest that is available. */
final class Prover {
    private final CodeSpace space;
    private final List<Row> rows;
    private final ProofBudget budget;
    private final List<Inference> drawn = new ArrayList<>();
    private final List<Fact> learnt = new ArrayList<>();
    private Grid grid;

    Prover(Board board, CodeSpace space, List<Row> rows, ProofBudget budget) {
        this.space = space;
        this.rows = rows;
        this.budget = budget;
        this.grid = Grid.blank(board);
    }

    /**
     * Draws inferences until {@code goals} hold, or until no more are found within the work limit and with a technique
     * up to {@code hardest}. Returns this prover.
     */
    Prover pursue(List<Fact> goals, Technique hardest) {
        boolean moving = true;
        while (moving && !reached(goals)) {
            moving = step(hardest);
        }
        return this;
    }

    /** Draws the next inference. Returns false if none is found. */
    boolean step(Technique hardest) {
        Optional<Inference> next = Findings.on(grid, rows).stream().findFirst();
        if (next.isEmpty() && hardest.compareTo(Technique.TRIAL) >= 0) {
            next = byRefutation(hardest);
        }
        next.ifPresent(inference -> {
            drawn.add(inference);
            learnt.addAll(inference.facts());
            grid = grid.with(inference.facts());
        });
        return next.isPresent();
    }

    boolean reached(List<Fact> goals) {
        return goals.stream().allMatch(grid::holds);
    }

    /** Returns every fact that an inference has concluded so far. */
    List<Fact> learnt() {
        return learnt;
    }

    /** Returns all the conclusions of the inference that concluded {@code fact}, including that fact. */
    List<Fact> statedWith(Fact fact) {
        return drawn.stream()
                .map(Inference::facts)
                .filter(facts -> facts.contains(fact))
                .findFirst()
                .orElseThrow();
    }

    /** Returns the argument for the {@code goals} that have been reached so far. */
    Argument argumentFor(List<Fact> goals) {
        List<Fact> marks = new ArrayList<>();
        grid.sure(goals).forEach(goal -> marks.addAll(grid.marksFor(goal)));
        return Argument.reaching(marks, drawn, unused -> false);
    }

    /**
     * Returns an inference that proves a fact by refuting its opposite, or empty if none is found. Splits into cases
     * only if {@code hardest} is {@link Technique#SUPPOSITION}.
     */
    private Optional<Inference> byRefutation(Technique hardest) {
        BitSet codes = space.fitting(learnt, List.of());
        List<Fact> open = Claims.where(grid.unsettled(), certainIn(space.narrowed(codes, rows)));
        List<Lead> leads = leads(open, codes);
        Optional<Inference> next = simplest(leads, 0);
        if (hardest == Technique.TRIAL) {
            return next;
        }
        // Prefer a proof from two rows, unless it needs more levels of cases than a proof from all the rows.
        List<Lead> wide = rows.size() > 2
                ? open.stream().map(fact -> new Lead(fact, rows)).toList()
                : List.of();
        for (int splits = 1; splits <= grid.board().pegs() + 1 && next.isEmpty() && !budget.isSpent(); splits++) {
            next = simplest(leads, splits);
            if (next.isEmpty()) {
                next = simplest(wide, splits - 1);
            }
        }
        return next;
    }

    /** A fact to prove, with rows that are known to make it certain. */
    private record Lead(Fact fact, List<Row> rows) {}

    /** Returns a lead for each {@code open} fact and each minimal set of at most two rows that makes it certain. */
    private List<Lead> leads(List<Fact> open, BitSet codes) {
        List<Lead> leads = new ArrayList<>();
        for (int size = 0; size <= 2; size++) {
            for (List<Row> some : Row.combinations(rows, size)) {
                for (Fact fact : Claims.where(open, certainIn(space.narrowed(codes, some)))) {
                    if (leads.stream().noneMatch(lead -> lead.fact.equals(fact) && some.containsAll(lead.rows))) {
                        leads.add(new Lead(fact, some));
                    }
                }
            }
        }
        return leads;
    }

    private Predicate<Fact> certainIn(BitSet codes) {
        return fact -> space.isCertain(fact, codes);
    }

    /**
     * Tries to prove each lead, and returns the simplest proof. A more useful fact may have a slightly longer proof,
     * since it saves proving several others.
     */
    private Optional<Inference> simplest(List<Lead> leads, int splits) {
        return leads.stream()
                .flatMap(lead -> new Refuter(lead.rows, budget).prove(lead.fact, grid, splits).stream())
                .min(Comparator.comparingInt(inference -> inference.effort()
                        + inference.rows().size()
                        - inference.facts().get(0).worth()));
    }
}
