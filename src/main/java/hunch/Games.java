package hunch;

import hunch.cli.CommandGrammar;
import hunch.core.Catalog;
import hunch.core.Game;
import hunch.games.InstalledGame;
import hunch.games.dice.view.Dice;
import hunch.games.guess.view.NumberGuessing;
import hunch.games.mastermind.view.Mastermind;
import hunch.games.puzzle.view.Puzzles;
import hunch.plain.GamePrompts;
import hunch.ui.screens.GameView;
import java.util.List;

/** The games, in the order in which they are shown. */
public record Games(List<InstalledGame<?>> installed) {
    /** Returns all of Hunch's games. No other code lists them. */
    public static Games all() {
        return new Games(List.of(NumberGuessing.install(), Mastermind.install(), Dice.install(), Puzzles.install()));
    }

    public Catalog catalog() {
        return new Catalog(installed.stream().<Game<?>>map(InstalledGame::game).toList());
    }

    public List<GameView<?>> views() {
        return installed.stream().<GameView<?>>map(game -> game.view().get()).toList();
    }

    List<GamePrompts<?>> allPrompts() {
        return installed.stream()
                .<GamePrompts<?>>map(game -> game.prompts().get())
                .toList();
    }

    /** Returns the grammar of the whole command line: each game's commands, then the shared commands. */
    public CommandGrammar grammar() {
        return new CommandGrammar(
                installed.stream()
                        .flatMap(game -> game.commands().get().stream())
                        .toList(),
                catalog());
    }
}
