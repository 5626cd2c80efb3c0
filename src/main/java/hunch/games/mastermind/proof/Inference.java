package hunch.games.mastermind.proof;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * One piece of reasoning, before it is worded as part of a proof. An inference with no {@code facts} is a
 * contradiction: it shows that its premises cannot all be true.
 *
 * @param effort how hard it is to follow, where the simplest sentence counts 1
 * @param premises the known facts that it relies on
 * @param facts the facts that it concludes
 */
record Inference(
        Technique technique, int effort, List<Row> rows, List<Fact> premises, List<Fact> facts, Reason reason) {
    static final Comparator<Inference> SIMPLEST_FIRST = Comparator.comparingInt(Inference::effort)
            .thenComparingInt(inference -> inference.premises.size())
            .thenComparingInt(
                    inference -> -inference.facts.stream().mapToInt(Fact::worth).sum());

    /** Returns a copy that concludes only the facts that {@code wanted} accepts. */
    Inference concluding(Predicate<Fact> wanted) {
        return new Inference(technique, effort, rows, premises, Claims.where(facts, wanted), reason);
    }

    List<Integer> rowNumbers() {
        return rows.stream().map(Row::number).toList();
    }
}
