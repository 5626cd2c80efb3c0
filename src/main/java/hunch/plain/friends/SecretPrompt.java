package hunch.plain.friends;

import hunch.plain.Question;
import hunch.plain.Conversation;
import hunch.plain.Dialogue;
import hunch.core.Game;
import hunch.base.Message;
import hunch.base.Result;
import hunch.core.State;
import hunch.core.Variant;
import java.util.Optional;

/** Asks for a secret that somebody else is to find. */
final class SecretPrompt {
    private SecretPrompt() {}

    /** Empty when the computer is to draw it. On a terminal nothing of it is left to scroll back to. */
    static <S extends State<S>> Optional<String> ask(
            Conversation talk, Dialogue<S> dialogue, Variant<?> variant, Message prompt) {
        Game<S> game = dialogue.game();
        return talk.ask(
                Question.inline(prompt).takingBlank().covered(),
                typed -> typed.isEmpty()
                        ? Result.accept(Optional.empty())
                        : dialogue.input()
                                .coveredSecret(
                                        talk.words(),
                                        game.secrets().orElseThrow(),
                                        game.own(variant).blank(),
                                        typed)
                                .map(Optional::of));
    }
}
