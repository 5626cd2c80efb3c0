package hunch.games.mastermind.proof;

import hunch.base.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Shows that an assumption is false, by applying the deduction patterns to it until they reach a contradiction. */
final class Refuter {
    /** The effort added to a trial because the reader must keep an assumption in mind. */
    private static final int ASSUMING = 3;

    private final List<Row> rows;
    private final ProofBudget budget;

    Refuter(List<Row> rows, ProofBudget budget) {
        this.rows = rows;
        this.budget = budget;
    }

    /**
     * Proves {@code fact} by showing that its opposite leads to a contradiction. Returns empty if none is found.
     *
     * @param splits the most levels of nested case splits that the proof may use
     */
    Optional<Inference> prove(Fact fact, Grid known, int splits) {
        return refute(fact.opposite(), known, splits).map(failure -> {
            Technique technique = failure.rows().size() > 2 ? Technique.SUPPOSITION : Technique.TRIAL;

            return new Inference(
                    technique, failure.effort(), failure.rows(), failure.premises(), List.of(fact), failure.reason());
        });
    }

    private Optional<Inference> refute(Fact assumption, Grid known, int splits) {
        Grid grid = known.with(assumption);
        List<Inference> links = new ArrayList<>();
        while (budget.spend(rows.size() + 1)) {
            List<Inference> clashes = Clashes.on(grid, rows);
            int drawn = links.size();
            if (clashes.isEmpty()) {
                grid = follow(grid, links);
            }
            if (links.size() == drawn) {
                return (clashes.isEmpty() ? failingCases(grid, splits) : clashes)
                        .stream()
                                .map(clash -> chain(assumption, known, links, clash))
                                .min(Inference.SIMPLEST_FIRST);
            }
        }
        return Optional.empty();
    }

    /**
     * Applies all the inferences that {@code start} allows, adds them to {@code links} and returns the new grid.
     * Applying them together keeps the chain to a contradiction as shallow as possible.
     */
    private Grid follow(Grid start, List<Inference> links) {
        Grid grid = start;
        for (Inference found : Findings.on(start, rows)) {
            Grid soFar = grid;
            Inference link = found.concluding(fact -> !soFar.isMarked(fact) && !soFar.rulesOut(fact));
            if (!link.facts().isEmpty()) {
                links.add(link);
                grid = grid.with(link.facts());
            }
        }
        return grid;
    }

    private static Inference chain(Fact assumption, Grid known, List<Inference> links, Inference clash) {
        Argument argument =
                Argument.reaching(clash.premises(), links, fact -> assumption.implies(fact) || known.isMarked(fact));
        List<Inference> all = Lists.plus(argument.inferences(), clash);
        return together(
                all,
                ASSUMING,
                Claims.where(argument.assumed(), fact -> !assumption.implies(fact)),
                new Reason.Trial(assumption, all));
    }

    /** Returns contradictions that each split {@code grid} into cases and refute every case. */
    private List<Inference> failingCases(Grid grid, int splits) {
        List<Inference> failures = new ArrayList<>();
        for (Cases cases : splits == 0 ? List.<Cases>of() : Cases.on(grid)) {
            refuteEach(cases, grid, splits - 1).ifPresent(failures::add);
            // With nested splits, take the first success: the search is slow, and no result would be short anyway.
            if (splits > 1 && !failures.isEmpty()) {
                break;
            }
        }
        return failures;
    }

    private Optional<Inference> refuteEach(Cases cases, Grid grid, int splits) {
        List<Inference> failures = new ArrayList<>();
        List<Fact> premises = new ArrayList<>(cases.premises());
        for (Fact assumption : cases.assumptions()) {
            Optional<Inference> failure = refute(assumption, grid, splits);
            if (failure.isEmpty()) {
                return Optional.empty();
            }
            failures.add(failure.get());
            premises.addAll(failure.get().premises());
        }
        return Optional.of(together(failures, 0, Fact.strongest(premises), new Reason.EveryCaseFails(failures)));
    }

    private static Inference together(List<Inference> parts, int extraEffort, List<Fact> premises, Reason reason) {
        Set<Row> cited = new TreeSet<>(Comparator.comparingInt(Row::number));
        int effort = extraEffort;
        for (Inference part : parts) {
            cited.addAll(part.rows());
            effort += part.effort();
        }
        return new Inference(Technique.TRIAL, effort, List.copyOf(cited), premises, List.of(), reason);
    }
}
