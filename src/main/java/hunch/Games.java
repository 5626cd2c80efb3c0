package hunch;

import hunch.cli.CommandGrammar;
import hunch.core.Catalog;
import hunch.core.GameKit;
import hunch.games.Game;
import hunch.games.dice.view.Dice;
import hunch.games.guess.view.NumberGuessing;
import hunch.games.mastermind.view.Mastermind;
import hunch.games.puzzle.view.Puzzles;
import hunch.plain.Dialogue;
import hunch.ui.screens.GameView;
import java.util.List;

/** The one list of the games, in the order in which they are shown. */
public final class Games {
    private final List<Game<?>> all = List.of(new NumberGuessing(), new Mastermind(), new Dice(), new Puzzles());

    public Catalog catalog() {
        return new Catalog(all.stream().<GameKit<?>>map(Game::kit).toList());
    }

    public List<GameView<?>> views() {
        return all.stream().<GameView<?>>map(Game::view).toList();
    }

    List<Dialogue<?>> dialogues() {
        return all.stream().<Dialogue<?>>map(Game::dialogue).toList();
    }

    /** The whole command line: the games' commands, and then those that they share. */
    public CommandGrammar grammar() {
        return new CommandGrammar(
                all.stream().flatMap(game -> game.commands().stream()).toList(), catalog());
    }
}
