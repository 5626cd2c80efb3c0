package hunch.core;

import hunch.base.Message;
import hunch.base.Result;
import hunch.coach.Coach;
import java.util.List;

/** The computer as the guesser. Guesses, secrets and answers pass as language-neutral text. */
public interface Codebreaker {
    /** A guess of the computer's and what the player said to it. */
    record Exchange(String guess, String answer) {}

    /** What the player is to think of, and then anything else that they need to know, a line each. */
    List<Message> rules();

    /** A guess in words, for where there is no board to show it. */
    List<Message> inWords(String guess);

    String winningAnswer();

    Message describe(String answer);

    /** How many secrets fit all the answers; none when they contradict one another. */
    int possibilities(List<Exchange> exchanges);

    /** The next guess, when at least one secret fits. May take a while, as a {@link Coach} may. */
    String nextGuess(List<Exchange> exchanges);

    /** The true answer to a guess; rejected when the secret is not a legal one. */
    Result<String> answer(String secret, String guess);
}
