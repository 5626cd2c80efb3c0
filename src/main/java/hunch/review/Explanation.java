package hunch.review;

import hunch.coach.Evidence;
import hunch.base.Message;
import hunch.core.State;
import hunch.coach.Study;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Why a choice got its grade.
 *
 * @param change what to play instead of a move that is worse than good, and then the smallest change that would have
 *     helped, if that is another
 * @param evidence what the move did, with the proof of any fact that it overlooked
 * @param comparison what the move to play instead does better
 */
public record Explanation(Message headline, List<Message> change, Evidence evidence, List<Message> comparison) {
    static Explanation of(Study study, State<?> state, Judgement choice, Judgement.Better rival) {
        if (choice.forced()) {
            return new Explanation(Message.of("why.forced"), List.of(), Evidence.NONE, List.of());
        }
        if (choice.grade() == Grade.BEST) {
            return new Explanation(
                    Message.of("why.best"),
                    List.of(),
                    new Evidence(study.merits(choice.move()), List.of(), List.of()),
                    choice
                            .chances()
                            .map(chances -> Message.of("why.chance.kept", Chances.stated(chances.played())))
                            .stream()
                            .toList());
        }
        Message other = state.describe(rival.move());
        List<Message> change = choice.better().isPresent() ? change(study, state, choice, rival) : List.of();
        List<Message> comparison = new ArrayList<>(study.compare(choice.move(), rival.move()));

        choice.chances()
                .filter(unused -> change.isEmpty())
                .ifPresent(chances -> comparison.add(Message.of(
                        "why.chance.lost", other, Chances.stated(chances.best()), Chances.stated(chances.played()))));
        if (choice.habit().isPresent()) {
            return new Explanation(
                    choice.habit().get().headline(),
                    change,
                    study.lapse(choice.move(), choice.better().orElseThrow().move())
                            .orElseThrow()
                            .evidence()
                            .get(),
                    comparison);
        }
        String headline = choice.grade().isFault() ? "why.weaker" : "why.good";
        return new Explanation(
                Message.of(choice.sound() ? "why.sound" : headline),
                change,
                Evidence.NONE,
                comparison.isEmpty() && choice.chances().isEmpty()
                        ? List.of(Message.of("why.subtle", other))
                        : comparison);
    }

    private static List<Message> change(Study study, State<?> state, Judgement choice, Judgement.Better rival) {
        Message change = study.change(choice.move(), rival.move());
        Message advice = choice.chances()
                .map(chances -> Message.of(
                        "why.change.chance", change, Chances.stated(chances.played()), Chances.stated(chances.best())))
                .orElseGet(() -> Message.of(
                        study.followsMethod(rival.move()) ? "why.change.method" : "why.change.cost",
                        change,
                        choice.cost(),
                        rival.cost()));
        Judgement.Better smallest = choice.better().orElseThrow();
        String aside = smallest.cost() > rival.cost() ? "why.change.smallest" : "why.change.finer";
        return smallest.move().equals(rival.move())
                ? List.of(advice)
                : List.of(advice, Message.of(aside, state.describe(smallest.move()), smallest.cost()));
    }

    /** All of it, in the order in which it is read. */
    public List<Message> sentences() {
        return Stream.of(List.of(headline), change, evidence.claims(), evidence.proof(), comparison)
                .flatMap(List::stream)
                .toList();
    }
}
