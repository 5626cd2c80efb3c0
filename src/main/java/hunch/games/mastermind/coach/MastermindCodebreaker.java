package hunch.games.mastermind.coach;

import hunch.base.Message;
import hunch.base.Result;
import hunch.core.Codebreaker;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import java.util.List;

/** Finds the player's code with the guesses that a hint would give. */
record MastermindCodebreaker(Board board, MastermindCoach coach) implements Codebreaker {
    @Override
    public List<Message> rules() {
        return List.of(
                Message.of("mastermind.breaker.rules", board.pegs(), board.colours(), board.repeatsRule()),
                board.legend());
    }

    @Override
    public List<Message> inWords(String guess) {
        return new Code(guess).colourNames();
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
        return situation(exchanges).position().size();
    }

    @Override
    public String nextGuess(List<Exchange> exchanges) {
        return coach.study(situation(exchanges)).best();
    }

    @Override
    public Result<String> answer(String secret, String guess) {
        return board.code(secret).map(code -> code.answer(new Code(guess)).toString());
    }

    private Situation situation(List<Exchange> exchanges) {
        return Situation.unhurried(board, exchanges.stream().map(Clue::of).toList());
    }
}
