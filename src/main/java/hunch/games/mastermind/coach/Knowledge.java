package hunch.games.mastermind.coach;

import hunch.core.Message;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.solver.Census;
import hunch.games.mastermind.solver.Position;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What some rows make certain about the secret. Pegs and colours count from 0.
 *
 * @param codes every code that fits, or none when there are too many to list
 */
public record Knowledge(Board board, Census census, List<Code> codes) {
    static final int MOST_LISTED = 8;

    public static Knowledge of(Board board, List<Clue> clues) {
        Position position = Position.of(board, clues);
        return new Knowledge(
                board, position.census(), position.size() <= MOST_LISTED ? position.first(MOST_LISTED) : List.of());
    }

    public int size() {
        return census.size();
    }

    public boolean mayBe(int peg, int colour) {
        return census.withColourAt(peg, colour) > 0;
    }

    public boolean mustBe(int peg, int colour) {
        return census.withColourAt(peg, colour) == size();
    }

    public boolean isMissing(int colour) {
        return census.withAtLeast(colour, 1) == 0;
    }

    /** The codes when they are few, and otherwise the colours that each peg could be. */
    List<Message> inWords() {
        if (!codes.isEmpty()) {
            return List.of(Message.of("why.known.codes", codes));
        }
        List<Message> pegs = IntStream.range(0, board.pegs())
                .filter(peg -> openAt(peg).length() < board.colours())
                .mapToObj(peg -> Message.of(
                        "why.known.peg", peg + 1, String.join("/", openAt(peg).split(""))))
                .toList();
        return List.of(pegs.isEmpty() ? Message.of("why.known.nothing") : Message.of("why.known.pegs", pegs));
    }

    private String openAt(int peg) {
        return IntStream.range(0, board.colours())
                .filter(colour -> mayBe(peg, colour))
                .mapToObj(colour -> Code.DIGITS.substring(colour, colour + 1))
                .collect(Collectors.joining());
    }
}
