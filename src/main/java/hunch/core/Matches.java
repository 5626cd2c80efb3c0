package hunch.core;

import java.util.List;

/** The part of a game that lets people challenge one another, and play matches at one keyboard. */
public interface Matches<S extends State<S>> {
    /** What a round counts if it ends in this state. The game's {@link Goal} says whether more or less is better. */
    int score(S finished);

    /** The variant at which a match is played when that of this position is asked for. */
    default Variant<S> playedAs(S blank) {
        return blank.variant();
    }

    /** The turns in a round, after each of which the keyboard changes hands; 0 where a round is played in one go. */
    default int turns(S state) {
        return 0;
    }

    /** What each finished turn scored. */
    default List<Integer> turnScores(S state) {
        return List.of();
    }
}
