package hunch.text;

import hunch.base.Result;
import hunch.core.Secrets;

/**
 * Converts what a player types or pastes into the move text that one game's rules accept. Plain mode, the flags and the
 * screens share it. A secret is read as a move in a blank position.
 */
public interface TypedInput<S> {
    Result<String> move(Translator words, S state, String typed);

    /** Parses the feedback that the player gives to a guess, in a game where the player can be the one who answers. */
    default Result<String> answer(Translator words, S state, String typed) {
        return Result.reject("refuse.no-secret");
    }

    /** Parses a secret that others must not see. A refusal describes a valid secret and never repeats {@code typed}. */
    default Result<String> coveredSecret(Translator words, Secrets<S> secrets, S blank, String typed) {
        return move(words, blank, typed)
                .value()
                .map(Result::accept)
                .orElseGet(() -> Result.reject("challenge.refuse.secret", secrets.form(blank)));
    }
}
