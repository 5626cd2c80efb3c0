package hunch.games.guess;

import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.core.Codebreaker;
import hunch.core.Secrets;
import java.util.function.Predicate;

/** The support for rounds of Number Guessing in which a person chooses the secret number. */
final class NumberSecrets implements Secrets<GuessState> {
    @Override
    public Message form(GuessState blank) {
        return Message.of("refuse.range", GuessState.LOWEST, GuessState.HIGHEST);
    }

    @Override
    public int length(GuessState blank) {
        return Integer.toString(GuessState.HIGHEST).length();
    }

    @Override
    public Predicate<SeededRandom> drawsSecret(GuessState blank, String secret) {
        return random -> GuessState.drawSecret(random) == Integer.parseInt(secret);
    }

    @Override
    public Codebreaker codebreaker(GuessState blank) {
        return new NumberCodebreaker();
    }
}
