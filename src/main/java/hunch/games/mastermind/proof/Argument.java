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
 * The inferences needed to prove some goal facts, in order, each trimmed to the conclusions that are used.
 *
 * @param assumed the premises that were given, and that no inference here concludes
 */
record Argument(List<Inference> inferences, List<Fact> assumed) {
    /**
     * Builds the argument for {@code goals} by working backwards through the inferences in {@code drawn}. A premise
     * that {@code given} accepts is assumed instead of proved.
     */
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

    /**
     * Moves each inference that concludes only upper limits, such as "at most two reds", to just before the inference
     * that needs it. On its own such a limit means little to a reader.
     */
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

    /**
     * Returns conclusions of {@code earlier} that imply {@code premises}, preferring facts already {@code wanted}, then
     * the earliest.
     */
    private static List<Fact> sources(List<Fact> premises, List<Inference> earlier, List<Fact> wanted) {
        List<Fact> useful = new ArrayList<>();
        for (Inference inference : earlier) {
            useful.addAll(
                    Claims.where(inference.facts(), fact -> premises.stream().anyMatch(fact::implies)));
        }
        useful.sort(Comparator.comparing(fact -> !wanted.contains(fact)));
        return fewest(useful, premises, List::of);
    }

    /**
     * Returns {@code sources} without the ones that are not needed to imply {@code premises}. Later ones are dropped
     * first.
     */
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
