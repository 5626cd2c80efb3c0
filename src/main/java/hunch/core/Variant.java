package hunch.core;

import hunch.base.Message;
import hunch.base.SeededRandom;
import java.util.List;

/** One way to play a game, such as a difficulty or a size of board. Two variants with the same id are equal. */
public interface Variant<S extends State<S>> {
    String gameId();

    /** The stored form of the variant, which may never change. */
    String id();

    /** "Classic". */
    Message title();

    Message rules();

    /** The position before the first move. What it draws from the generator may never change. */
    S start(SeededRandom random);

    /** Every move that a round may hold. A result code names a move by its place here, so the list may never change. */
    List<String> moves();

    /** A position that shows what the variant looks like, for the menu. */
    S example();

    /** The title where space is short. */
    default Message shortTitle() {
        return title();
    }

    /** False where a round is luck alone, so that there is no skill to measure. */
    default boolean hasChoices() {
        return true;
    }

    /** "Mastermind · Classic". */
    default Message fullTitle() {
        return Message.of("title", Message.of(gameId() + ".name"), title());
    }

    /** A position before the first move, for code that needs the board but not the secret. */
    default S blank() {
        return start(new SeededRandom(0));
    }
}
