package hunch.core;

import hunch.base.Message;
import hunch.base.SeededRandom;

/**
 * The levels of a game that chooses among seeds by how hard their rounds are. A level is no part of a deal, so what
 * makes one may change between releases.
 */
public interface Levels {
    /** They count from 1. */
    int highest();

    Variant<?> variant(int level);

    /** What rounds are like at this level, in a sentence. */
    Message about(int level);

    /** Draws seeds until one makes a round of this level, at its variant. It may take a second, on any thread. */
    long findSeed(int level, SeededRandom seeds);

    /** Whether two deals of one variant would look the same to a player. */
    boolean areAlike(Deal one, Deal other);
}
