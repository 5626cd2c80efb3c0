package hunch.games.guess;

import hunch.base.Message;
import hunch.core.Codebreaker;

/** A guess together with its answer. */
public record Attempt(int guess, Answer answer) {
    public static Attempt of(Codebreaker.Exchange exchange) {
        return new Attempt(Integer.parseInt(exchange.guess()), Answer.of(exchange.answer()));
    }

    boolean fits(int number) {
        return Answer.to(guess, number) == answer;
    }

    /** Returns the answer as a sentence, such as "The number is less than 50." */
    public Message message() {
        return Message.of("guess.is." + answer.id(), guess);
    }
}
