package hunch.games.puzzle;

import hunch.base.Message;
import hunch.base.Result;
import hunch.coach.Hint;
import hunch.coach.Hints;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.proof.Fact;
import hunch.games.mastermind.proof.Grid;
import hunch.games.mastermind.proof.Proof;
import hunch.games.mastermind.proof.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The hints of one puzzle round, adapted to the player's notes. They point out wrong marks, skip steps that are already
 * marked, and never repeat.
 */
public final class HintsByMarks implements Hints<PuzzleState> {
    private final PuzzleHints proofs;
    private final Supplier<List<Fact>> marks;
    private final List<Hint> said = new ArrayList<>();
    private volatile boolean allIsTold;

    /** Creates the hints for one round. {@code marks} must be safe to call from any thread. */
    public HintsByMarks(PuzzleHints proofs, Supplier<List<Fact>> marks) {
        this.proofs = proofs;
        this.marks = marks;
    }

    @Override
    public Result<Message> offer(PuzzleState state) {
        return PuzzleHints.offer(state, allIsTold);
    }

    @Override
    public synchronized List<Hint> given(PuzzleState state) {
        while (said.size() < state.hintsAsked() && !allIsTold) {
            said.add(next(state.puzzle(), marks.get()));
        }
        return List.copyOf(said.subList(0, Math.min(said.size(), state.hintsAsked())));
    }

    private Hint next(Puzzle puzzle, List<Fact> marked) {
        Code solution = puzzle.solution();
        Map<Boolean, List<Fact>> byTruth = marked.stream()
                .collect(Collectors.partitioningBy(
                        mark -> (solution.colourAt(mark.number()) == mark.colour()) == (mark.kind() == Fact.Kind.IS)));
        Proof proof = proofs.proof(puzzle);
        Stream<Hint> wrongMarks = byTruth.getOrDefault(false, List.of()).stream()
                .map(mark -> Hint.of(Message.of("puzzle.wrong-mark", mark.clause())));
        Stream<Hint> steps =
                stepsNeeded(proof.steps(), Grid.blank(puzzle.board()).with(byTruth.getOrDefault(true, List.of())))
                        .stream();
        Optional<Hint> unsaid = Stream.concat(wrongMarks, steps)
                .filter(hint -> !said.contains(hint))
                .findFirst();
        allIsTold = unsaid.isEmpty();
        return unsaid.orElse(Hint.of(PuzzleHints.ending(proof, puzzle)));
    }

    /**
     * Returns the steps that prove something not yet in {@code marked}, as hints. A colour's count cannot be marked, so
     * a step that proves one is included only if another included step uses it.
     */
    private static List<Hint> stepsNeeded(List<Step> steps, Grid marked) {
        Deque<Hint> needed = new ArrayDeque<>();
        Set<Integer> used = new HashSet<>();
        for (int number = steps.size(); number > 0; number--) {
            Step step = steps.get(number - 1);
            boolean isUsed = used.contains(number);
            if (step.facts().stream().anyMatch(fact -> !marked.holds(fact) && (isUsed || fact.canBeMarked()))) {
                needed.addFirst(new Hint(Message.of("proof.step", number, step.text()), step.rows()));
                used.addAll(step.uses());
            }
        }
        return List.copyOf(needed);
    }
}
