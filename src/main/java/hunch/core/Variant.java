package hunch.core;

import hunch.base.Message;
import hunch.base.SeededRandom;
import java.util.List;

/** One way to play a game, such as a difficulty or a size of board. Two variants with the same id are equal. */
public interface Variant<S extends State<S>> {
    String gameId();

    /** Returns the id under which the variant is stored. It must never change. */
    String id();

    /** Returns the variant's name for the player, such as "Classic". */
    Message title();

    Message rules();

    /**
     * Returns the position before the first move. The way it draws from {@code random} must never change, or stored
     * seeds would give other rounds.
     */
    S start(SeededRandom random);

    /**
     * Returns every move that a round may contain. Result codes store indexes into this list, so it must never change.
     */
    List<String> moves();

    /** Returns a sample position with which the menu shows what the variant looks like. */
    S example();

    /** Returns the title to use where space is short. */
    default Message shortTitle() {
        return title();
    }

    /** Returns whether the player makes choices. If not, a round is pure luck and there is no skill to measure. */
    default boolean hasChoices() {
        return true;
    }

    /** Returns the game's name with the variant's title, such as "Mastermind · Classic". */
    default Message fullTitle() {
        return Message.of("title", Message.of(gameId() + ".name"), title());
    }

    /** Returns a position before the first move, for code that needs the board but not the secret. */
    default S blank() {
        return start(new SeededRandom(0));
    }
}
