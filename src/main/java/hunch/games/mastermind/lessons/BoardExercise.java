package hunch.games.mastermind.lessons;

import hunch.core.Exercise;
import hunch.core.Message;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.proof.Deductions;
import hunch.ui.widgets.Form;
import java.util.List;
import java.util.stream.IntStream;

/** A question about some rows on a board, answered by choosing an option. */
interface BoardExercise extends Exercise<MastermindState> {
    @Override
    default String variant() {
        return position().board().id();
    }

    @Override
    default List<Message> description() {
        List<Clue> clues = position().clues();
        return IntStream.range(0, clues.size())
                .mapToObj(row -> Message.of(
                        "lesson.row",
                        row + 1,
                        named(clues.get(row).guess()),
                        clues.get(row).feedback().message()))
                .toList();
    }

    @Override
    default Form form() {
        return Form.OPTION;
    }

    default Deductions deductions() {
        return new Deductions(position().board(), position().clues());
    }

    /** "1122 (red, red, yellow, yellow)". */
    static Message named(Code code) {
        return Message.of("remark", code, code.colourNames());
    }
}
