package hunch.review;

import hunch.core.Evidence;
import hunch.core.Message;
import hunch.core.State;
import hunch.core.Study;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Why a choice got its grade.
 *
 * @param change the smallest change that would have helped, for a move that is worse than good, and then a move that
 *     goes further
 * @param evidence what the move did, with the proof of any fact that it overlooked
 * @param comparison what the better move, or else the best, does better
 */
public record Explanation(Message headline, List<Message> change, Evidence evidence, List<Message> comparison) {
    static Explanation of(Study study, State<?> state, Judgement choice) {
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
        Message rival = state.describe(choice.rival());
        List<Message> change = new ArrayList<>();
        choice.better().ifPresent(better -> {
            change.add(change(study, choice, better));
            study.byTheMethod(choice.move(), better.move())
                    .or(() -> notYetGood(study, state, choice, better))
                    .ifPresent(change::add);
        });
        List<Message> comparison = new ArrayList<>(study.compare(choice.move(), choice.rival()));

        choice.chances()
                .filter(unused -> change.isEmpty())
                .ifPresent(chances -> comparison.add(Message.of(
                        "why.chance.lost", rival, Chances.stated(chances.best()), Chances.stated(chances.played()))));
        if (choice.habit().isPresent()) {
            return new Explanation(
                    choice.habit().get().headline(),
                    change,
                    study.lapse(choice.move(), choice.rival())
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
                        ? List.of(Message.of("why.subtle", rival))
                        : comparison);
    }

    private static Message change(Study study, Judgement choice, Judgement.Better better) {
        Message change = study.change(choice.move(), better.move());
        return choice.chances()
                .map(chances -> Message.of(
                        "why.change.chance", change, Chances.stated(chances.played()), Chances.stated(chances.best())))
                .orElse(Message.of("why.change.cost", change, choice.cost(), better.cost()));
    }

    /** Halving the cost of a bad move may still leave a poor one, and then the best move is named too. */
    private static Optional<Message> notYetGood(
            Study study, State<?> state, Judgement choice, Judgement.Better better) {
        boolean stillPoor = !better.move().equals(choice.best())
                && Grade.of(study.measure(), better.cost()).isFault();
        return stillPoor && !choice.sound()
                ? Optional.of(Message.of("why.not-yet", state.describe(choice.best())))
                : Optional.empty();
    }

    /** All of it, in the order in which it is read. */
    public List<Message> sentences() {
        return Stream.of(List.of(headline), change, evidence.claims(), evidence.proof(), comparison)
                .flatMap(List::stream)
                .toList();
    }
}
