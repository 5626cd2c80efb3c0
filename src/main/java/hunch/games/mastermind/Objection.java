package hunch.games.mastermind;

import hunch.base.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A played row that proves that {@code code} is not the secret.
 *
 * @param row the row's number, counted from 1
 * @param has the key pegs that the row has
 * @param wouldEarn the key pegs that the row would have if {@code code} were the secret
 */
public record Objection(Code code, int row, Feedback has, Feedback wouldEarn) {
    /** Returns the objection of the first clue that {@code code} does not fit, or empty if it fits them all. */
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
