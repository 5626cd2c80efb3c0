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
 * @param change what to play instead of a move that is worse than good, and then the smallest change that would have
 *     helped, if that is another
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
        List<Message> change = choice.better()
                .map(better -> change(study, state, choice, better))
                .orElse(List.of());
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

    /**
     * Advises only a move that a drill would accept: one by the method, which the player can find again, or else the
     * smallest change, or else the best move.
     */
    private static List<Message> change(Study study, State<?> state, Judgement choice, Judgement.Better better) {
        if (choice.chances().isPresent()) {
            Chances chances = choice.chances().get();
            return List.of(Message.of(
                    "why.change.chance",
                    study.change(choice.move(), better.move()),
                    Chances.stated(chances.played()),
                    Chances.stated(chances.best())));
        }
        Optional<String> byTheMethod =
                study.followsMethod(better.move()) ? Optional.empty() : study.byTheMethod(choice.move());
        String advised = Stream.concat(byTheMethod.stream(), Stream.of(better.move()))
                .filter(move -> Judgement.passes(study, move))
                .findFirst()
                .orElse(choice.best());
        Message advice = Message.of(
                study.followsMethod(advised) ? "why.change.method" : "why.change.cost",
                study.change(choice.move(), advised),
                choice.cost(),
                Math.max(
                        0,
                        study.measure()
                                .gain(
                                        study.valueOf(advised).amount(),
                                        study.value().amount())));
        return advised.equals(better.move())
                ? List.of(advice)
                : List.of(advice, Message.of("why.change.smallest", state.describe(better.move()), better.cost()));
    }

    /** All of it, in the order in which it is read. */
    public List<Message> sentences() {
        return Stream.of(List.of(headline), change, evidence.claims(), evidence.proof(), comparison)
                .flatMap(List::stream)
                .toList();
    }
}
