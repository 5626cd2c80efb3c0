package hunch.games.mastermind.coach;

import hunch.core.Codebreaker;
import hunch.core.Message;
import hunch.core.Result;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import java.util.List;

/** Finds the player's code with the guesses that a hint would give. */
final class MastermindBreaker implements Codebreaker {
    private final Board board;
    private final Adviser adviser;

    MastermindBreaker(Board board, Adviser adviser) {
        this.board = board;
        this.adviser = adviser;
    }

    @Override
    public String winningAnswer() {
        return new Feedback(board.pegs(), 0).toString();
    }

    @Override
    public Message describe(String answer) {
        return Feedback.parse(answer).message();
    }

    @Override
    public int possibilities(List<Exchange> exchanges) {
        return adviser.possibilities(situation(exchanges));
    }

    @Override
    public String nextGuess(List<Exchange> exchanges) {
        return adviser.best(situation(exchanges)).guess().digits();
    }

    @Override
    public Result<String> answer(String secret, String guess) {
        return board.code(secret).map(code -> code.answer(new Code(guess)).toString());
    }

    private Situation situation(List<Exchange> exchanges) {
        return Situation.unhurried(board, exchanges.stream().map(Clue::of).toList());
    }
}
