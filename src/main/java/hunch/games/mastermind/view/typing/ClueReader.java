package hunch.games.mastermind.view.typing;

import hunch.core.Result;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.text.Translator;
import hunch.text.Typing;

/** Reads a guess with its key pegs: {@code 1122=1,0}. */
public final class ClueReader {
    private ClueReader() {}

    public static Result<Clue> read(Translator words, Board board, String typed) {
        String[] sides = Typing.ordinary(typed).split("=", -1);
        if (sides.length != 2) {
            return Result.reject("mastermind.refuse.clue");
        }
        return CodeReader.read(words, board, sides[0])
                .then(guess -> FeedbackReader.read(board.pegs(), sides[1]).map(feedback -> new Clue(guess, feedback)));
    }
}
