package hunch.games.mastermind.proof;

import hunch.base.Message;
import java.util.List;
import java.util.function.Supplier;

/** Why an {@link Inference} holds. */
sealed interface Reason {
    /**
     * A pattern on the grid and the rows.
     *
     * @param clause is made only when it is needed, since most inferences end up in no proof
     * @param recalled the facts that the clause relies on without naming them
     */
    record Pattern(Supplier<Message> clause, List<Fact> recalled) implements Reason {}

    /** A supposition and what follows from it. The last link of the chain is a contradiction. */
    record Trial(Fact supposition, List<Inference> chain) implements Reason {}

    /** One of several suppositions must be true, and the trial of each ends in a contradiction. */
    record EveryCaseFails(List<Inference> trials) implements Reason {}
}
