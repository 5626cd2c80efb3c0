package hunch.games.mastermind.proof;

import hunch.base.Lists;
import hunch.base.Message;
import java.util.ArrayList;
import java.util.List;

/**
 * One step of a proof. Its facts follow from its rows and the facts of the steps that it uses, and from nothing else.
 *
 * @param rows the rows that it reads, from 1
 * @param uses the earlier steps that it builds on, from 1
 * @param effort how hard it is to follow, where the plainest sentence counts 1
 * @param lines usually one; a trial has its supposition and then a line for each thing that follows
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

    /** Its facts as a clause with no capital and no full stop. */
    public Message conclusion() {
        return Clauses.of(facts);
    }

    /** All of its lines as one message. */
    public Message text() {
        return Names.lines(lines.stream().map(ProofLine::indented).toList());
    }

    /** Its lines, the first with this number in front, and the steps that it builds on. */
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

    /** Whether it supposes the opposite of its fact, and follows that to a contradiction. */
    public boolean isATrial() {
        return technique.compareTo(Technique.TRIAL) >= 0;
    }

    /** Whether it is a trial that reads three rows or more. */
    public boolean supposes() {
        return technique == Technique.SUPPOSITION;
    }
}
