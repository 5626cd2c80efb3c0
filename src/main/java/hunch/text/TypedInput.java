package hunch.text;

import hunch.core.Message;
import hunch.core.Result;

/**
 * Reads what people type or paste for one game, into the language-neutral text that its rules take. Plain mode, the
 * flags and the screens all use the same one.
 */
public interface TypedInput<S> {
    Result<String> move(Translator words, S state, String typed);

    /** A secret that the variant allows, in a game that has one. */
    default Result<String> secret(Translator words, String variant, String typed) {
        return Result.reject("refuse.no-secret");
    }

    /** The same, for a secret that others must not learn: a refusal repeats nothing that was typed. */
    default Result<String> coveredSecret(Translator words, String variant, String typed) {
        return secret(words, variant, typed);
    }

    /** What a secret is made of, for someone who is about to type one. */
    default Message secretForm(String variant) {
        return Message.of("refuse.no-secret");
    }

    /** The player's answer to a guess of the computer's, in a game that has a secret. */
    default Result<String> answer(Translator words, String variant, String typed) {
        return Result.reject("refuse.no-secret");
    }
}
