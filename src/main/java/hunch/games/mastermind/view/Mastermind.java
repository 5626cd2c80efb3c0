package hunch.games.mastermind.view;

import hunch.cli.GameCommands;
import hunch.core.Game;
import hunch.games.InstalledGame;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.coach.MastermindGame;
import hunch.games.mastermind.view.commands.BoardFlags;
import hunch.games.mastermind.view.commands.ReviewMastermind;
import hunch.games.mastermind.view.commands.SolveMastermind;
import hunch.games.mastermind.view.typing.MastermindInput;

/** Connects Mastermind to the full screen, plain mode and the command line. */
public final class Mastermind {
    private Mastermind() {}

    public static InstalledGame<MastermindState> install() {
        Game<MastermindState> game = MastermindGame.create();
        return new InstalledGame<>(
                game,
                () -> new MastermindView(game),
                () -> new MastermindPrompts(game),
                () -> new GameCommands<>(game, BoardFlags.VARIANT, new MastermindInput())
                        .and(SolveMastermind.COMMAND, ReviewMastermind.command(game)));
    }
}
