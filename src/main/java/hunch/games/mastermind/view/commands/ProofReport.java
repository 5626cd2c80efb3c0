package hunch.games.mastermind.view.commands;

import hunch.core.Message;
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
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** What {@code --explain} adds to a solution: the codes that fit, and the proof of all that is certain. */
final class ProofReport {
    static final int CODES_IN_JSON = 100;
    static final int CODES_IN_WORDS = 12;

    private final Board board;
    private final List<Clue> clues;
    private final Deductions deductions;
    private final Proof proof;

    private record StepJson(
            List<Map<String, Object>> facts, List<Integer> rows, List<Integer> uses, boolean suppose, String text) {}

    /** The clues must fit a code. */
    ProofReport(Board board, List<Clue> clues) {
        this.board = board;
        this.clues = clues;
        this.deductions = new Deductions(board, clues);
        this.proof = deductions.explain();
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
        if (deductions.count() <= CODES_IN_WORDS) {
            lines.add(Message.of("mastermind.hint.codes", deductions.codes(CODES_IN_WORDS)));
        }
        return lines;
    }

    Map<String, Object> json(Translator words) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put(
                "codes",
                deductions.codes(CODES_IN_JSON).stream().map(Code::digits).toList());
        fields.put(
                "steps",
                IntStream.range(0, proof.steps().size())
                        .mapToObj(index -> json(index, words))
                        .toList());
        fields.put("complete", proof.complete());
        return fields;
    }

    /** Beside the facts that a step states stand the pegs that they cross out, so that a program need not reason. */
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

    private static Map<String, Object> json(Fact fact) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("colour", String.valueOf(Code.DIGITS.charAt(fact.colour())));
        if (fact.isAboutAPeg()) {
            fields.put("peg", fact.number() + 1);
            fields.put("is", fact.kind() == Fact.Kind.IS);
        } else {
            fields.put(fact.kind() == Fact.Kind.AT_LEAST ? "atLeast" : "atMost", fact.number());
        }
        return fields;
    }
}
