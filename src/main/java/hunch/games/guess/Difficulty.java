package hunch.games.guess;

import java.util.Locale;

/** The variants of Number Guessing. */
public enum Difficulty {
    EASY(10),
    MEDIUM(5),
    HARD(3);

    private final int chances;

    Difficulty(int chances) {
        this.chances = chances;
    }

    public static Difficulty of(String id) {
        return valueOf(id.toUpperCase(Locale.ROOT));
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public int chances() {
        return chances;
    }
}
