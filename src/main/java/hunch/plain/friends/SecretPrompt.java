package hunch.plain.friends;

import hunch.base.Message;
import hunch.base.Result;
import hunch.core.Game;
import hunch.core.State;
import hunch.core.Variant;
import hunch.plain.GamePrompts;
import hunch.plain.LineConsole;
import hunch.plain.Question;
import java.util.Optional;

/** Asks for a secret that somebody else is to find. */
final class SecretPrompt {
    private SecretPrompt() {}

    /** Asks for a secret without echo on a terminal. Returns empty if the player leaves the computer to draw it. */
    static <S extends State<S>> Optional<String> ask(
            LineConsole console, GamePrompts<S> prompts, Variant<?> variant, Message prompt) {
        Game<S> game = prompts.game();
        return console.ask(
                Question.inline(prompt).takingBlank().covered(),
                typed -> typed.isEmpty()
                        ? Result.accept(Optional.empty())
                        : prompts.input()
                                .coveredSecret(
                                        console.words(),
                                        game.secrets().orElseThrow(),
                                        game.typedVariant(variant).blank(),
                                        typed)
                                .map(Optional::of));
    }
}
