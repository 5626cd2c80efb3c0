package hunch.core;

import hunch.base.Message;
import hunch.base.Result;
import java.util.List;

/** The computer as the guesser. Guesses, secrets and answers pass as language-neutral text. */
public interface Codebreaker {
    /** A guess and the answer that it got. */
    record Exchange(String guess, String answer) {}

    /** Returns the instructions, one message a line. The first tells the player what kind of secret to think of. */
    List<Message> rules();

    /** Describes {@code guess} in words, for a front end that shows no board. */
    List<Message> inWords(String guess);

    String winningAnswer();

    Message describe(String answer);

    /** Counts the secrets that fit all of {@code exchanges}; 0 if the answers contradict one another. */
    int possibilities(List<Exchange> exchanges);

    /** Returns the computer's next guess, which may take a while. At least one secret must fit {@code exchanges}. */
    String nextGuess(List<Exchange> exchanges);

    /** Returns the correct answer to {@code guess}, or rejects a {@code secret} that is not legal. */
    Result<String> answer(String secret, String guess);
}
