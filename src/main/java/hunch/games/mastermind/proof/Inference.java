package hunch.games.mastermind.proof;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * A piece of reasoning, before it has a place in a proof. It is a contradiction when it concludes nothing: then it shows that its premises cannot all be true.
 *
 * @param effort how hard it is to follow, where the plainest sentence counts 1
 * @param premises what it takes as known already
 * @param facts what it concludes
 */
record Inference(
        Technique technique, int effort, List<Row> rows, List<Fact> premises, List<Fact> facts, Reason reason) {
    static final Comparator<Inference> SIMPLEST_FIRST = Comparator.comparingInt(Inference::effort)
            .thenComparingInt(inference -> inference.premises.size())
            .thenComparingInt(
                    inference -> -inference.facts.stream().mapToInt(Fact::worth).sum());

    /** The same reasoning, concluding only some of its facts. */
    Inference concluding(Predicate<Fact> wanted) {
        return new Inference(technique, effort, rows, premises, Claims.where(facts, wanted), reason);
    }

    List<Integer> rowNumbers() {
        return rows.stream().map(Row::number).toList();
    }
}
