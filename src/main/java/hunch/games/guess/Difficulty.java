package hunch.games.guess;

import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.core.Variant;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** The variants of Number Guessing. */
public enum Difficulty implements Variant<GuessState> {
    EASY(10),
    MEDIUM(5),
    HARD(3);

    private final int chances;

    Difficulty(int chances) {
        this.chances = chances;
    }

    @Override
    public String gameId() {
        return "guess";
    }

    @Override
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public Message title() {
        return Message.of("variant." + id());
    }

    @Override
    public Message rules() {
        return Message.of("guess.rules", chances);
    }

    @Override
    public GuessState start(SeededRandom random) {
        return GuessState.after(this, GuessState.drawSecret(random));
    }

    @Override
    public List<String> moves() {
        return IntStream.rangeClosed(GuessState.LOWEST, GuessState.HIGHEST)
                .mapToObj(Integer::toString)
                .toList();
    }

    @Override
    public GuessState example() {
        return GuessState.after(this, 42, 77, 24);
    }

    public int chances() {
        return chances;
    }

    /** Returns the label of this difficulty in a menu, such as "Easy (10 chances)". */
    public Message option() {
        return Message.of("guess.option", title(), chances);
    }
}
