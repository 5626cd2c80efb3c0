package hunch.games.dice.view;

import hunch.cli.GameCommands;
import hunch.core.Game;
import hunch.games.InstalledGame;
import hunch.games.dice.DiceGame;
import hunch.games.dice.DiceState;

/** Connects Dice to the full screen, plain mode and the command line. */
public final class Dice {
    private Dice() {}

    public static InstalledGame<DiceState> install() {
        Game<DiceState> game = DiceGame.create();
        return new InstalledGame<>(
                game,
                () -> new DiceView(game),
                () -> new DicePrompts(game),
                () -> new GameCommands<>(game, DiceFlags.VARIANT, new DiceInput()).and(SolveDice.COMMAND));
    }
}
