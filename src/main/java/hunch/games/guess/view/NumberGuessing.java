package hunch.games.guess.view;

import hunch.cli.GameCommands;
import hunch.cli.VariantFlags;
import hunch.core.Game;
import hunch.games.InstalledGame;
import hunch.games.guess.GuessGame;
import hunch.games.guess.GuessState;

/** Connects Number Guessing to the full screen, plain mode and the command line. */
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
