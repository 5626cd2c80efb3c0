package hunch.games.guess.view;

import hunch.cli.GameCommands;
import hunch.cli.VariantFlags;
import hunch.core.Game;
import hunch.games.InstalledGame;
import hunch.games.guess.GuessGame;
import hunch.games.guess.GuessState;

/** Joins Number Guessing to its front ends. */
public final class NumberGuessing {
    private NumberGuessing() {}

    public static InstalledGame<GuessState> install() {
        Game<GuessState> game = GuessGame.create();
        return new InstalledGame<>(
                game,
                () -> new GuessView(game),
                () -> new GuessPrompts(game),
                () -> new GameCommands<>(game, VariantFlags.difficulty(game), new GuessInput()).and());
    }
}
