package hunch.games.guess;

import hunch.base.Message;
import hunch.base.Result;
import hunch.core.Codebreaker;
import java.util.List;

/** Finds the player's number by halving. */
final class NumberCodebreaker implements Codebreaker {
    @Override
    public List<Message> rules() {
        return List.of(Message.of("guess.breaker.rules"));
    }

    @Override
    public List<Message> inWords(String guess) {
        return List.of(Message.verbatim(guess));
    }

    @Override
    public String winningAnswer() {
        return Answer.RIGHT.id();
    }

    @Override
    public Message describe(String answer) {
        return Answer.of(answer).message();
    }

    @Override
    public int possibilities(List<Exchange> exchanges) {
        return fitting(exchanges).size();
    }

    @Override
    public String nextGuess(List<Exchange> exchanges) {
        return Integer.toString(Halving.middle(fitting(exchanges)));
    }

    @Override
    public Result<String> answer(String secret, String guess) {
        return GuessState.number(secret)
                .map(number -> Answer.to(Integer.parseInt(guess), number).id());
    }

    private static List<Integer> fitting(List<Exchange> exchanges) {
        return GuessState.fitting(exchanges.stream().map(Attempt::of).toList());
    }
}
