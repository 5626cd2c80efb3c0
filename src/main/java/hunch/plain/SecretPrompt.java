package hunch.plain;

import hunch.core.Message;
import hunch.core.Result;
import java.util.Optional;

/** Asks for a secret that somebody else is to find. */
final class SecretPrompt {
    private SecretPrompt() {}

    /** Empty when the computer is to draw it. On a terminal nothing of it is left to scroll back to. */
    static Optional<String> ask(Conversation talk, Dialogue<?> dialogue, String variant, Message prompt) {
        return talk.ask(
                Question.inline(prompt).takingBlank().covered(),
                typed -> typed.isEmpty()
                        ? Result.accept(Optional.empty())
                        : dialogue.input()
                                .coveredSecret(talk.words(), variant, typed)
                                .map(Optional::of));
    }
}
