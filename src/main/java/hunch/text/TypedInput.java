package hunch.text;

import hunch.base.Result;
import hunch.core.Secrets;

/**
 * Reads what people type or paste for one game, and gives the text that its rules take. Plain mode, the flags and the
 * screens all use the same one. A secret is read as a move in a blank position.
 */
public interface TypedInput<S> {
    Result<String> move(Translator words, S state, String typed);

    /** Reads the answer that a guess earns, in a game where the player can be the one who answers. */
    default Result<String> answer(Translator words, S state, String typed) {
        return Result.reject("refuse.no-secret");
    }

    /**
     * Reads a secret that others must not learn. A refusal says what a secret is, and repeats nothing that was typed.
     */
    default Result<String> coveredSecret(Translator words, Secrets<S> secrets, S blank, String typed) {
        return move(words, blank, typed)
                .value()
                .map(Result::accept)
                .orElseGet(() -> Result.reject("challenge.refuse.secret", secrets.form(blank)));
    }
}
