package hunch.games.mastermind.lessons;

import hunch.base.Message;
import hunch.coach.Exercise;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.proof.Deductions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An exercise that asks which guess splits the possible codes better. */
record BetterGuessExercise(MastermindState position, List<Code> guesses) {
    private static final int FEW_CODES = 4;

    Exercise<MastermindState> exercise() {
        return Rows.choice(
                position, question(), guesses.stream().map(Message::verbatim).toList(), this::mark);
    }

    private Deductions deductions() {
        return Rows.deductions(position);
    }

    private Message question() {
        Deductions deductions = deductions();
        return deductions.count() <= FEW_CODES
                ? Message.of("lesson.ask.question.few", deductions.codes(FEW_CODES))
                : Message.of("lesson.ask.question");
    }

    private Exercise.Marking mark(int option) {
        Code chosen = guesses.get(option);
        boolean best = guesses.stream().allMatch(guess -> worst(guess) >= worst(chosen));
        Stream<Message> more = deductions().count() <= FEW_CODES
                ? listed(chosen)
                : guesses.stream().filter(guess -> !guess.equals(chosen)).map(this::summary);
        return new Exercise.Marking(
                best, Stream.concat(Stream.of(summary(chosen)), more).toList());
    }

    private Message summary(Code guess) {
        return Message.of(
                "lesson.ask.split",
                guess,
                groups(guess).size(),
                worst(guess),
                deductions().count());
    }

    private Stream<Message> listed(Code guess) {
        return groups(guess).entrySet().stream()
                .map(group -> Message.of("lesson.ask.group", group.getKey().message(), group.getValue()));
    }

    private int worst(Code guess) {
        return groups(guess).values().stream().mapToInt(List::size).max().orElseThrow();
    }

    /** Groups the possible codes by the answer that each would give to {@code guess}. */
    private Map<Feedback, List<Code>> groups(Code guess) {
        Deductions deductions = deductions();
        return deductions.codes(deductions.count()).stream()
                .collect(Collectors.groupingBy(code -> code.answer(guess), LinkedHashMap::new, Collectors.toList()));
    }
}
