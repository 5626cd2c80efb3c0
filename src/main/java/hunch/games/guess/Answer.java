package hunch.games.guess;

import hunch.base.Message;
import java.util.Locale;

/** The answer to a guess: the secret number is less than, equal to or greater than the guess. */
public enum Answer {
    LESS,
    RIGHT,
    GREATER;

    static Answer to(int guess, int secret) {
        if (secret == guess) {
            return RIGHT;
        }
        return secret < guess ? LESS : GREATER;
    }

    public static Answer of(String id) {
        return valueOf(id.toUpperCase(Locale.ROOT));
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    Message message() {
        return Message.of("guess.answer." + id());
    }
}
