package hunch.games.mastermind.proof;

import hunch.base.Lists;
import hunch.base.Message;
import java.util.ArrayList;
import java.util.List;

/**
 * One step of a proof. Its facts follow from its rows and the facts of the steps that it uses, and from nothing else.
 *
 * @param rows the numbers of the rows that the step reads, from 1
 * @param uses the numbers of the earlier steps that it builds on, from 1
 * @param effort how hard the step is to follow, where the simplest sentence counts 1
 * @param lines the text, usually one line; a trial has its supposition and then a line for each consequence
 */
public record Step(
        List<Fact> facts,
        List<Integer> rows,
        List<Integer> uses,
        Technique technique,
        int effort,
        List<ProofLine> lines) {
    public Step {
        facts = List.copyOf(facts);
        rows = List.copyOf(rows);
        uses = List.copyOf(uses);
    }

    /** Returns the step's facts as a clause with no capital and no full stop. */
    public Message conclusion() {
        return Clauses.of(facts);
    }

    /** Returns all the step's lines as one message. */
    public Message text() {
        return Names.lines(lines.stream().map(ProofLine::indented).toList());
    }

    /** Returns the step's lines with {@code number} before the first, followed by a note of the steps that it uses. */
    List<Message> numbered(int number) {
        List<Message> texts =
                new ArrayList<>(lines.stream().map(ProofLine::indented).toList());
        texts.set(0, Message.of("proof.step", number, texts.get(0)));
        Message from = Message.of("proof.using", uses, uses.size());
        if (!uses.isEmpty() && lines.size() == 1 && Wording.items(List.of(texts, from)) <= Wording.MOST_ITEMS) {
            return List.of(Message.of("pair", texts.get(0), from));
        }
        return uses.isEmpty() ? texts : Lists.plus(texts, Message.of("proof.indent", from));
    }

    /** Returns whether this step supposes the opposite of its fact, and follows that to a contradiction. */
    public boolean isATrial() {
        return technique.compareTo(Technique.TRIAL) >= 0;
    }

    /** Returns whether this step is a trial that reads three rows or more. */
    public boolean supposes() {
        return technique == Technique.SUPPOSITION;
    }
}
