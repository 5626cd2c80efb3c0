package hunch.games.mastermind.proof;

import hunch.base.Message;
import java.util.List;

/**
 * One line of a proof, with what to show on the board while it is read.
 *
 * @param depth how far it is indented: 0 for a step's first line
 * @param rows the rows that it reads, from 1
 * @param supposed what holds for now inside a trial: the suppositions, and what earlier lines drew from them
 * @param read the marks on the grid that it reads
 * @param found what it concludes or supposes
 */
public record ProofLine(
        int depth, Message text, List<Integer> rows, List<Fact> supposed, List<Fact> read, List<Fact> found) {
    /** The text with its indentation. */
    public Message indented() {
        Message line = text;
        for (int level = 0; level < depth; level++) {
            line = Message.of("proof.indent", line);
        }
        return line;
    }
}
