package hunch.games.mastermind.proof;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The inferences that some goals rest on, in order, each concluding only what is used later.
 *
 * @param assumed the premises that none of them concludes
 */
record Argument(List<Inference> inferences, List<Fact> assumed) {
    /** Works back from the goals. A premise that is given is assumed, and never drawn. */
    static Argument reaching(List<Fact> goals, List<Inference> drawn, Predicate<Fact> given) {
        List<Fact> wanted = new ArrayList<>();
        List<Fact> assumed = new ArrayList<>(Claims.where(goals, given));
        wanted.addAll(sources(Claims.where(goals, given.negate()), drawn, wanted));
        Deque<Inference> kept = new ArrayDeque<>();
        for (int index = drawn.size() - 1; index >= 0; index--) {
            Inference inference = drawn.get(index).concluding(wanted::contains);
            if (!inference.facts().isEmpty()) {
                kept.addFirst(inference);
                assumed.addAll(Claims.where(inference.premises(), given));
                wanted.addAll(
                        sources(Claims.where(inference.premises(), given.negate()), drawn.subList(0, index), wanted));
            }
        }
        return new Argument(withLimitsLast(kept), Fact.strongest(assumed));
    }

    /** A mere upper limit means little to a reader, so it waits for the inference that needs it. */
    private static List<Inference> withLimitsLast(Collection<Inference> inferences) {
        List<Inference> ordered = new ArrayList<>();
        List<Inference> waiting = new ArrayList<>();
        for (Inference inference : inferences) {
            if (inference.facts().stream().allMatch(fact -> fact.worth() == 0)) {
                waiting.add(inference);
            } else {
                placeAfterItsLimits(inference, waiting, ordered);
            }
        }
        ordered.addAll(waiting);
        return ordered;
    }

    private static void placeAfterItsLimits(Inference inference, List<Inference> waiting, List<Inference> ordered) {
        for (Inference limit : List.copyOf(waiting)) {
            if (inference.premises().stream().anyMatch(premise -> premise.followsFrom(limit.facts()))
                    && waiting.remove(limit)) {
                placeAfterItsLimits(limit, waiting, ordered);
            }
        }
        ordered.add(inference);
    }

    /** Facts of the earlier inferences that imply the premises: those wanted anyway, or else the earliest. */
    private static List<Fact> sources(List<Fact> premises, List<Inference> earlier, List<Fact> wanted) {
        List<Fact> useful = new ArrayList<>();
        for (Inference inference : earlier) {
            useful.addAll(
                    Claims.where(inference.facts(), fact -> premises.stream().anyMatch(fact::implies)));
        }
        useful.sort(Comparator.comparing(fact -> !wanted.contains(fact)));
        return fewest(useful, premises, List::of);
    }

    /** Drops every source that the premises can do without, starting from the last. */
    static <T> List<T> fewest(List<T> sources, List<Fact> premises, Function<T, List<Fact>> factsOf) {
        List<T> kept = new ArrayList<>(sources);
        for (int index = kept.size() - 1; index >= 0; index--) {
            T source = kept.remove(index);
            for (Fact premise : premises) {
                if (premise.followsFrom(factsOf.apply(source))
                        && kept.stream().noneMatch(other -> premise.followsFrom(factsOf.apply(other)))) {
                    kept.add(index, source);
                    break;
                }
            }
        }
        return kept;
    }

    int effort() {
        return inferences.stream().mapToInt(Inference::effort).sum();
    }
}
