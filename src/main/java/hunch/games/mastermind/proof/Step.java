package hunch.games.mastermind.proof;

import hunch.core.Advice;
import hunch.core.Message;
import java.util.List;

/**
 * One step of a proof. Its facts follow from its rows and the facts of the steps that it uses, and from nothing else.
 *
 * @param rows the rows that it reads, from 1
 * @param uses the earlier steps that it builds on, from 1
 * @param effort how hard it is to follow, where the plainest sentence counts 1
 * @param text one sentence, or several where it tries something out
 */
public record Step(
        List<Fact> facts, List<Integer> rows, List<Integer> uses, Technique technique, int effort, Message text) {
    public Step {
        facts = List.copyOf(facts);
        rows = List.copyOf(rows);
        uses = List.copyOf(uses);
    }

    /** Its facts as a clause with no capital and no full stop. */
    public Message conclusion() {
        return Clauses.of(facts);
    }

    public Advice asAdvice() {
        return new Advice(text, rows);
    }

    public boolean supposes() {
        return technique == Technique.SUPPOSITION;
    }
}
