package hunch.review;

import hunch.core.Evidence;
import hunch.core.Message;
import hunch.core.State;
import hunch.core.Study;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Why a choice got its grade.
 *
 * @param evidence what the move did, with the proof of any fact that it overlooked
 * @param comparison what the best move does better
 */
public record Explanation(Message headline, Evidence evidence, List<Message> comparison) {
    static Explanation of(Study study, State<?> state, Judgement choice) {
        if (choice.forced()) {
            return new Explanation(Message.of("why.forced"), Evidence.NONE, List.of());
        }
        if (choice.grade() == Grade.BEST) {
            return new Explanation(
                    Message.of("why.best"),
                    new Evidence(study.merits(choice.move()), List.of(), List.of()),
                    choice
                            .chances()
                            .map(chances -> Message.of("why.chance.kept", Chances.stated(chances.played())))
                            .stream()
                            .toList());
        }
        Message best = state.describe(choice.best());
        List<Message> comparison = new ArrayList<>(study.compare(choice.move(), choice.best()));
        choice.chances()
                .ifPresent(chances -> comparison.add(Message.of(
                        "why.chance.lost", best, Chances.stated(chances.best()), Chances.stated(chances.played()))));
        if (choice.habit().isPresent()) {
            return new Explanation(
                    choice.habit().get().headline(),
                    study.lapse(choice.move(), choice.best())
                            .orElseThrow()
                            .evidence()
                            .get(),
                    comparison);
        }
        return new Explanation(
                Message.of(choice.grade().isFault() ? "why.weaker" : "why.good"),
                Evidence.NONE,
                comparison.isEmpty() ? List.of(Message.of("why.subtle", best)) : comparison);
    }

    /** All of it, in the order in which it is read. */
    public List<Message> sentences() {
        return Stream.of(List.of(headline), evidence.claims(), evidence.proof(), comparison)
                .flatMap(List::stream)
                .toList();
    }
}
