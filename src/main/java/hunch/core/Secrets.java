package hunch.core;

import hunch.base.Message;
import hunch.base.SeededRandom;
import java.util.function.Predicate;

/**
 * The part of a game that lets a person choose the secret. A secret is written like the move that would win. Each
 * method takes {@code blank}, a position before the first move, only to learn the variant.
 */
public interface Secrets<S> {
    /** Describes a valid secret to someone who is about to type one. */
    Message form(S blank);

    /** Returns the greatest number of characters in a secret. */
    int length(S blank);

    /**
     * Returns a test of whether a generator would draw {@code secret}. It may run on millions of seeds, so it must be
     * quick.
     */
    Predicate<SeededRandom> drawsSecret(S blank, String secret);

    /** Returns the computer player that guesses a secret which the player has in mind. */
    Codebreaker codebreaker(S blank);
}
