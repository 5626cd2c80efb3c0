package hunch.games.mastermind;

import hunch.base.Message;
import hunch.core.Codebreaker;

/** A guess together with its answer. */
public record Clue(Code guess, Feedback feedback) {
    public static Clue of(Codebreaker.Exchange exchange) {
        return new Clue(new Code(exchange.guess()), Feedback.parse(exchange.answer()));
    }

    public boolean fits(Code secret) {
        return secret.answer(guess).equals(feedback);
    }

    /** Formats this clue as row {@code number}: the guess in digits and in colour names, and then its key pegs. */
    public Message line(int number) {
        return Message.of("mastermind.row", number, guess.digits(), guess.colourNames(), feedback.message());
    }

    public boolean wins() {
        return feedback.black() == guess.pegs();
    }
}
