package hunch.games.mastermind.proof;

import hunch.core.Lists;
import hunch.core.Message;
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
                    inference.rows().stream().map(Row::number).toList(),
                    Argument.fewest(
                            earlier,
                            inference.premises(),
                            number -> steps.get(number - 1).facts()),
                    inference.technique(),
                    inference.effort(),
                    inference.text()));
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

    /** The text of each step. */
    public List<Message> sentences() {
        return steps.stream().map(Step::text).toList();
    }

    /** Each step with its number, and those of the steps that it builds on. */
    public List<Message> numbered() {
        return IntStream.range(0, steps.size())
                .mapToObj(index -> {
                    Step step = steps.get(index);
                    return Message.of(
                            step.uses().isEmpty() ? "proof.step" : "proof.step.using",
                            index + 1,
                            step.text(),
                            step.uses(),
                            step.uses().size());
                })
                .toList();
    }

    /** All the steps as one paragraph. */
    public Message text() {
        return steps.isEmpty()
                ? Message.of(complete ? "proof.nothing" : "proof.nothing-short")
                : Names.paragraph(sentences());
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

    /** Every step with its number, and a last line where the steps leave something unproved. */
    public List<Message> inFull() {
        List<Message> lines = steps.isEmpty() ? List.of(text()) : numbered();
        return complete ? lines : Lists.plus(lines, Message.of("proof.incomplete"));
    }
}
