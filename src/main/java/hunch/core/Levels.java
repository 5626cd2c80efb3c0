package hunch.core;

import hunch.base.Message;
import hunch.base.SeededRandom;

/**
 * The difficulty levels of a game, which picks seeds by how hard their rounds are. A {@link Deal} does not record its
 * level, so the definition of a level may change between releases.
 */
public interface Levels {
    /** Returns the highest level. Levels count from 1. */
    int highest();

    Variant<?> variant(int level);

    /** Returns a sentence that describes the rounds of {@code level}. */
    Message about(int level);

    /**
     * Draws from {@code seeds} until a seed gives a round of {@code level} in that level's variant. It may take a
     * second, and may be called from any thread.
     */
    long findSeed(int level, SeededRandom seeds);

    /** Returns whether two deals of one variant would look the same to a player. */
    boolean areAlike(Deal one, Deal other);
}
