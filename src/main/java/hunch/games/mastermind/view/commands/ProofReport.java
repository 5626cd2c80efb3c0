package hunch.games.mastermind.view.commands;

import com.fasterxml.jackson.annotation.JsonInclude;
import hunch.base.Message;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.proof.Deductions;
import hunch.games.mastermind.proof.Fact;
import hunch.games.mastermind.proof.Grid;
import hunch.games.mastermind.proof.Proof;
import hunch.games.mastermind.proof.Step;
import hunch.text.Translator;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The output of {@code --explain}: a proof of every fact that the clues make certain, as text or JSON. */
final class ProofReport {

    private final Board board;
    private final List<Clue> clues;

    private final Proof proof;

    record StepJson(List<FactJson> facts, List<Integer> rows, List<Integer> uses, boolean suppose, String text) {}

    /** A fact in JSON. It has either {@code peg} and {@code is}, or one of {@code atLeast} and {@code atMost}. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record FactJson(
            String colour,
            @Nullable Integer peg,
            @Nullable Boolean is,
            @Nullable Integer atLeast,
            @Nullable Integer atMost) {}

    /** Works out the proof from {@code clues}, which at least one code must fit. */
    ProofReport(Board board, List<Clue> clues) {
        this.board = board;
        this.clues = clues;
        this.proof = new Deductions(board, clues).explain();
    }

    List<Message> lines() {
        Message blank = Message.verbatim("");
        List<Message> lines = new ArrayList<>(List.of(blank));
        IntStream.range(0, clues.size())
                .forEach(index -> lines.add(clues.get(index).line(index + 1)));
        if (!clues.isEmpty()) {
            lines.add(blank);
        }
        lines.addAll(proof.inFull());

        return lines;
    }

    List<StepJson> steps(Translator words) {
        return IntStream.range(0, proof.steps().size())
                .mapToObj(index -> json(index, words))
                .toList();
    }

    boolean complete() {
        return proof.complete();
    }

    /**
     * Converts step {@code index} to JSON. It also lists each colour that the step rules out on a peg, so that a script
     * need not derive them.
     */
    private StepJson json(int index, Translator words) {
        Step step = proof.steps().get(index);
        Grid before = proof.gridAfter(index, board);
        Grid after = before.with(step.facts());
        Set<Fact> facts = new LinkedHashSet<>(step.facts());
        for (int peg = 0; peg < board.pegs(); peg++) {
            for (int colour = 0; colour < board.colours(); colour++) {
                if (before.canBe(peg, colour) && !after.canBe(peg, colour)) {
                    facts.add(Fact.isNot(peg, colour));
                }
            }
        }
        return new StepJson(
                facts.stream().map(ProofReport::json).toList(),
                step.rows(),
                step.uses(),
                step.supposes(),
                words.say(step.text()));
    }

    private static FactJson json(Fact fact) {
        String colour = String.valueOf(Code.DIGITS.charAt(fact.colour()));
        return switch (fact.kind()) {
            case IS, IS_NOT -> new FactJson(colour, fact.number() + 1, fact.kind() == Fact.Kind.IS, null, null);
            case AT_LEAST -> new FactJson(colour, null, null, fact.number(), null);
            case AT_MOST -> new FactJson(colour, null, null, null, fact.number());
        };
    }
}
