package hunch.games.guess;

import hunch.base.Message;
import java.util.Locale;

/** Where the number lies, seen from a guess. */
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
