package hunch.games.mastermind.proof;

import hunch.base.Message;
import java.util.List;

/**
 * One line of a proof, with the rows and facts to highlight on the board while it is read.
 *
 * @param depth the level of indentation: 0 for a step's first line
 * @param rows the numbers of the rows that the line reads, from 1
 * @param supposed the facts that hold only inside the current trial: its suppositions and their consequences so far
 * @param read the marks on the grid that the line relies on
 * @param found the facts that the line concludes or supposes
 */
public record ProofLine(
        int depth, Message text, List<Integer> rows, List<Fact> supposed, List<Fact> read, List<Fact> found) {
    /** Returns the text, indented by {@code depth} levels. */
    public Message indented() {
        Message line = text;
        for (int level = 0; level < depth; level++) {
            line = Message.of("proof.indent", line);
        }
        return line;
    }
}
