package hunch.play;

import hunch.core.Round;
import java.util.Optional;

/** Where an {@link ActiveRound} leaves itself after each move and at its end, and what that place allows. */
interface RoundKeeper {
    void save(Round unfinished);

    /** The same round with more moves, where another copy of the program has played on. */
    Optional<Round> playedFurther(Round unfinished);

    RoundEnding finish(Round finished);

    default boolean allowsHints() {
        return true;
    }

    /** Whether the player wants to be told of a move that cannot be right. */
    default boolean warns() {
        return false;
    }
}
