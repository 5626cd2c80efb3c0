package hunch.games.mastermind.proof;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.games.mastermind.Board;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A proof of facts about the code, as steps in reading order.
 *
 * @param complete false if the proof stops short of its goals, as when the work limit on a large board is reached
 */
public record Proof(List<Step> steps, boolean complete) {
    public Proof {
        steps = List.copyOf(steps);
    }

    static Proof of(List<Inference> inferences, boolean complete) {
        List<Step> steps = new ArrayList<>();
        for (Inference inference : inferences) {
            List<Integer> earlier =
                    IntStream.rangeClosed(1, steps.size()).boxed().toList();
            steps.add(new Step(
                    inference.facts(),
                    inference.rowNumbers(),
                    Argument.fewest(
                            earlier,
                            inference.premises(),
                            number -> steps.get(number - 1).facts()),
                    inference.technique(),
                    inference.effort(),
                    Wording.of(inference)));
        }
        return new Proof(steps, complete);
    }

    /** Returns the numbers of the rows that any step reads, counted from 1, in ascending order. */
    public List<Integer> rows() {
        return steps.stream()
                .flatMap(step -> step.rows().stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** Returns the indented lines of all the steps, without step numbers. */
    public List<Message> lines() {
        return steps.stream()
                .flatMap(step -> step.lines().stream())
                .map(ProofLine::indented)
                .toList();
    }

    /** Returns the lines of all the steps, with step numbers. */
    public List<Message> numbered() {
        return IntStream.range(0, steps.size())
                .mapToObj(index -> steps.get(index).numbered(index + 1))
                .flatMap(List::stream)
                .toList();
    }

    public int effort() {
        return steps.stream().mapToInt(Step::effort).sum();
    }

    public Technique hardest() {
        return steps.stream()
                .map(Step::technique)
                .max(Comparator.naturalOrder())
                .orElse(Technique.GRID);
    }

    /** Returns the grid that holds the facts of the first {@code count} steps. */
    public Grid gridAfter(int count, Board board) {
        return Grid.blank(board)
                .with(steps.stream()
                        .limit(count)
                        .flatMap(step -> step.facts().stream())
                        .toList());
    }

    /** Returns the whole text: a legend, the numbered steps and, if the proof is incomplete, a line that says so. */
    public List<Message> inFull() {
        List<Message> lines = new ArrayList<>(numbered());
        lines.add(0, Message.of(steps.isEmpty() && complete ? "proof.nothing" : "proof.legend"));
        return complete ? lines : Lists.plus(lines, Message.of("proof.incomplete"));
    }
}
