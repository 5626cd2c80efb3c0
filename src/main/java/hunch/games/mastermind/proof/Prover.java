package hunch.games.mastermind.proof;

import hunch.games.mastermind.Board;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Draws one inference after another from some rows, always the simplest that is left. */
final class Prover {
    private final CodeSpace space;
    private final List<Row> rows;
    private final Work work;
    private final List<Inference> drawn = new ArrayList<>();
    private final List<Fact> learnt = new ArrayList<>();
    private Grid grid;

    Prover(Board board, CodeSpace space, List<Row> rows, Work work) {
        this.space = space;
        this.rows = rows;
        this.work = work;
        this.grid = Grid.blank(board);
    }

    /** Goes on until the goals hold, the work is spent, or the next step would be harder than this. */
    Prover pursue(List<Fact> goals, Technique hardest) {
        boolean moving = true;
        while (moving && !reached(goals)) {
            moving = step(hardest);
        }
        return this;
    }

    /** False when there is no step to take. */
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

    /** Every fact that an inference has stated so far. */
    List<Fact> learnt() {
        return learnt;
    }

    /** The fact together with the others that its inference stated. */
    List<Fact> statedWith(Fact fact) {
        return drawn.stream()
                .map(Inference::facts)
                .filter(facts -> facts.contains(fact))
                .findFirst()
                .orElseThrow();
    }

    /** The inferences behind those of the goals that were reached. */
    Argument argumentFor(List<Fact> goals) {
        List<Fact> marks = new ArrayList<>();
        grid.sure(goals).forEach(goal -> marks.addAll(grid.marksFor(goal)));
        return Argument.reaching(marks, drawn, unused -> false);
    }

    /** Only where suppositions are allowed may the reasoning fork into cases. */
    private Optional<Inference> byRefutation(Technique hardest) {
        BitSet codes = space.fitting(learnt, List.of());
        List<Fact> open = Claims.where(grid.unsettled(), certainIn(space.narrowed(codes, rows)));
        List<Lead> leads = leads(open, codes);
        Optional<Inference> next = simplest(leads, 0);
        if (hardest == Technique.TRIAL) {
            return next;
        }
        // Two rows come before more, unless they need cases within cases.
        List<Lead> wide = rows.size() > 2
                ? open.stream().map(fact -> new Lead(fact, rows)).toList()
                : List.of();
        for (int splits = 1; splits <= grid.board().pegs() + 1 && next.isEmpty() && !work.isSpent(); splits++) {
            next = simplest(leads, splits);
            if (next.isEmpty()) {
                next = simplest(wide, splits - 1);
            }
        }
        return next;
    }

    /** A fact, and rows that are known to settle it. */
    private record Lead(Fact fact, List<Row> rows) {}

    /** The facts that two rows or fewer settle, each with every set of rows that does so with none to spare. */
    private List<Lead> leads(List<Fact> open, BitSet codes) {
        List<Lead> leads = new ArrayList<>();
        for (int size = 0; size <= 2; size++) {
            for (List<Row> some : Row.choices(rows, size)) {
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

    /** A fact that tells much is worth a slightly longer chain, since it saves several others. */
    private Optional<Inference> simplest(List<Lead> leads, int splits) {
        return leads.stream()
                .flatMap(lead -> new Refuter(lead.rows, work).prove(lead.fact, grid, splits).stream())
                .min(Comparator.comparingInt(inference -> inference.effort()
                        + inference.rows().size()
                        - inference.facts().get(0).worth()));
    }
}
