package hunch.games.mastermind;

import hunch.base.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A row that shows a code not to be the secret.
 *
 * @param row from 1
 * @param wouldEarn the key pegs that the row would have if it were
 */
public record Objection(Code code, int row, Feedback has, Feedback wouldEarn) {
    /** That of the first row to object. */
    public static Optional<Objection> to(Code code, List<Clue> clues) {
        return IntStream.range(0, clues.size())
                .filter(index -> !clues.get(index).fits(code))
                .mapToObj(index -> new Objection(
                        code,
                        index + 1,
                        clues.get(index).feedback(),
                        code.answer(clues.get(index).guess())))
                .findFirst();
    }

    public Message message() {
        return Message.of("mastermind.objection", code, row, wouldEarn.message(), has.message());
    }
}
