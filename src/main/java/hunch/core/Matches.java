package hunch.core;

import java.util.List;

/** The part of a game that lets people challenge one another, and play matches at one keyboard. */
public interface Matches<S extends State<S>> {
    /**
     * Returns the match score of a round that ends in {@code finished}. The game's {@link Goal} says whether more or
     * less is better.
     */
    int score(S finished);

    /** Returns the variant that a match uses when the players ask for the variant of the position {@code blank}. */
    default Variant<S> matchVariant(S blank) {
        return blank.variant();
    }

    /**
     * Returns the number of turns in a round, or 0 if a round is played without a break. The keyboard passes to the
     * next player after each turn.
     */
    default int turns(S state) {
        return 0;
    }

    /** Returns the score of each finished turn. */
    default List<Integer> turnScores(S state) {
        return List.of();
    }
}
