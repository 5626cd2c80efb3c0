package hunch.core;

import hunch.base.Message;
import hunch.base.SeededRandom;
import java.util.function.Predicate;

/**
 * The part of a game that lets a person choose the secret. A secret is written like the move that would win. Each
 * method takes a position before its first move, which stands for the variant.
 */
public interface Secrets<S> {
    /** What a secret is made of, for someone who is about to type one. */
    Message form(S blank);

    /** The most characters that a secret has. */
    int length(S blank);

    /** A test for the seeds that draw this secret. It may be tried on millions of seeds, so it must be quick. */
    Predicate<SeededRandom> drawing(S blank, String secret);

    /** The computer as the guesser of a secret that the player has in mind. */
    Codebreaker codebreaker(S blank);
}
