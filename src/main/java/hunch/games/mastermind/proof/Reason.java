package hunch.games.mastermind.proof;

import hunch.base.Message;
import java.util.List;
import java.util.function.Supplier;

/** The justification of an {@link Inference}. */
sealed interface Reason {
    /**
     * A deduction pattern that applies directly to the grid and the rows.
     *
     * @param clause builds the wording on demand, since most inferences end up in no proof
     * @param recalled the facts that the clause relies on without naming them
     */
    record Pattern(Supplier<Message> clause, List<Fact> recalled) implements Reason {}

    /** A supposition and the chain of inferences that follow from it. The last inference is a contradiction. */
    record Trial(Fact supposition, List<Inference> chain) implements Reason {}

    /** One of several suppositions must be true, and the trial of each ends in a contradiction. */
    record EveryCaseFails(List<Inference> trials) implements Reason {}
}
