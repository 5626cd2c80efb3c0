package hunch.review;

import hunch.base.Message;
import hunch.coach.Evidence;
import hunch.coach.Study;
import hunch.core.State;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The sentences that explain a move's grade.
 *
 * @param change advice on what to play instead of a move that is worse than good, followed by the smallest change
 *     that would have helped if that is a different move
 * @param evidence the sentences on what the move did, with the proof of any fact that it overlooked
 * @param comparison the sentences on what the advised move does better
 */
public record Explanation(Message headline, List<Message> change, Evidence evidence, List<Message> comparison) {
    static Explanation of(Study study, State<?> state, GradedMove graded, GradedMove.Better advised) {
        if (graded.forced()) {
            return new Explanation(Message.of("why.forced"), List.of(), Evidence.NONE, List.of());
        }
        if (graded.grade() == Grade.BEST) {
            return new Explanation(
                    Message.of("why.best"),
                    List.of(),
                    new Evidence(study.merits(graded.move()), List.of(), List.of()),
                    graded
                            .chances()
                            .map(chances -> Message.of("why.chance.kept", Chances.stated(chances.played())))
                            .stream()
                            .toList());
        }
        Message other = state.describe(advised.move());
        List<Message> change = graded.better().isPresent() ? change(study, state, graded, advised) : List.of();
        List<Message> comparison = new ArrayList<>(study.compare(graded.move(), advised.move()));

        graded.chances()
                .filter(unused -> change.isEmpty())
                .ifPresent(chances -> comparison.add(Message.of(
                        "why.chance.lost", other, Chances.stated(chances.best()), Chances.stated(chances.played()))));
        if (graded.habit().isPresent()) {
            return new Explanation(
                    graded.habit().get().headline(),
                    change,
                    study.habitShownBy(
                                    graded.move(), graded.better().orElseThrow().move())
                            .orElseThrow()
                            .evidence()
                            .get(),
                    comparison);
        }
        String headline = graded.grade().isFault() ? "why.weaker" : "why.good";
        return new Explanation(
                Message.of(graded.sound() ? "why.sound" : headline),
                change,
                Evidence.NONE,
                comparison.isEmpty() && graded.chances().isEmpty()
                        ? List.of(Message.of("why.subtle", other))
                        : comparison);
    }

    private static List<Message> change(Study study, State<?> state, GradedMove graded, GradedMove.Better advised) {
        Message change = study.change(graded.move(), advised.move());
        Message advice = graded.chances()
                .map(chances -> Message.of(
                        "why.change.chance", change, Chances.stated(chances.played()), Chances.stated(chances.best())))
                .orElseGet(() -> Message.of(
                        study.followsMethod(advised.move()) ? "why.change.method" : "why.change.cost",
                        change,
                        graded.cost(),
                        advised.cost()));
        GradedMove.Better smallest = graded.better().orElseThrow();
        String aside = smallest.cost() > advised.cost() ? "why.change.smallest" : "why.change.finer";
        return smallest.move().equals(advised.move())
                ? List.of(advice)
                : List.of(advice, Message.of(aside, state.describe(smallest.move()), smallest.cost()));
    }

    /** Returns all sentences of the explanation in reading order. */
    public List<Message> sentences() {
        return Stream.of(List.of(headline), change, evidence.claims(), evidence.proof(), comparison)
                .flatMap(List::stream)
                .toList();
    }
}
