package hunch.games.mastermind.proof;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.games.mastermind.Board;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Steps in the order in which they are read.
 *
 * @param complete false where the work allowed on a large board ran out before all was proved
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

    /** Every row that a step reads, from 1, in ascending order. */
    public List<Integer> rows() {
        return steps.stream()
                .flatMap(step -> step.rows().stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** Every line of every step. */
    public List<Message> lines() {
        return steps.stream()
                .flatMap(step -> step.lines().stream())
                .map(ProofLine::indented)
                .toList();
    }

    /** The proof's lines, with the steps numbered. */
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

    /** The grid as it stands after so many steps. */
    public Grid gridAfter(int count, Board board) {
        return Grid.blank(board)
                .with(steps.stream()
                        .limit(count)
                        .flatMap(step -> step.facts().stream())
                        .toList());
    }

    /** The numbered steps under the legend of their words, and a last line where they leave something unproved. */
    public List<Message> inFull() {
        List<Message> lines = new ArrayList<>(numbered());
        lines.add(0, Message.of(steps.isEmpty() && complete ? "proof.nothing" : "proof.legend"));
        return complete ? lines : Lists.plus(lines, Message.of("proof.incomplete"));
    }
}
