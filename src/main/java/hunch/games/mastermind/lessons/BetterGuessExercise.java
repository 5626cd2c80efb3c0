package hunch.games.mastermind.lessons;

import hunch.core.Message;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.proof.Deductions;
import hunch.review.Judgement;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** Asks which guess splits the possible codes better. */
record BetterGuessExercise(MastermindState position, List<Code> guesses) implements BoardExercise {
    private static final int FEW_CODES = 4;

    @Override
    public Message question() {
        Deductions deductions = deductions();
        return deductions.count() <= FEW_CODES
                ? Message.of("lesson.ask.question.few", deductions.codes(FEW_CODES))
                : Message.of("lesson.ask.question");
    }

    @Override
    public List<Message> options() {
        return guesses.stream().map(Message::verbatim).toList();
    }

    @Override
    public Judgement judge(String answer) {
        Code chosen = guesses.get(Integer.parseInt(answer));
        boolean best =
                guesses.stream().allMatch(guess -> Collections.max(groups(guess)) >= Collections.max(groups(chosen)));
        return new Judgement(
                best,
                guesses.stream()
                        .map(guess -> Message.of(
                                "lesson.ask.split", guess, groups(guess).size(), Collections.max(groups(guess))))
                        .toList());
    }

    /** How many of the possible codes would give each answer. */
    private Collection<Long> groups(Code guess) {
        Deductions deductions = deductions();
        return deductions.codes(deductions.count()).stream()
                .collect(Collectors.groupingBy(code -> code.answer(guess), Collectors.counting()))
                .values();
    }
}
