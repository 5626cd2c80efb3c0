package hunch.games.mastermind.lessons;

import hunch.base.Message;
import hunch.coach.Exercise;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.proof.Deductions;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Static methods that the exercises share, to describe a position's rows and to reason about them. */
final class Rows {
    private Rows() {}

    /** Builds a multiple-choice exercise about the rows of {@code position}. */
    static Exercise<MastermindState> choice(
            MastermindState position, Message question, List<Message> options, IntFunction<Exercise.Marking> mark) {
        return new Exercise<>(
                position,
                inWords(position),
                question,
                Exercise.Form.OPTION,
                options,
                answer -> mark.apply(Integer.parseInt(answer)));
    }

    static List<Message> inWords(MastermindState position) {
        List<Clue> clues = position.clues();
        return IntStream.range(0, clues.size())
                .mapToObj(row -> Message.of(
                        "lesson.row",
                        row + 1,
                        named(clues.get(row).guess()),
                        clues.get(row).feedback().message()))
                .toList();
    }

    static Deductions deductions(MastermindState position) {
        return new Deductions(position.board(), position.clues());
    }

    /** Formats {@code code} with its colour names, such as "1122 (red, red, yellow, yellow)". */
    static Message named(Code code) {
        return Message.of("remark", code, code.colourNames());
    }
}
