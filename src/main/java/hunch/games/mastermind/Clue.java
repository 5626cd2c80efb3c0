package hunch.games.mastermind;

/** A guess together with its answer. */
public record Clue(Code guess, Feedback feedback) {
    public boolean fits(Code secret) {
        return secret.answer(guess).equals(feedback);
    }

    public boolean wins() {
        return feedback.black() == guess.pegs();
    }
}
