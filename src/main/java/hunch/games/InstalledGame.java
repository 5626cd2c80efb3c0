package hunch.games;

import hunch.cli.Command;
import hunch.core.Game;
import hunch.core.State;
import hunch.plain.GamePrompts;
import hunch.ui.screens.GameView;
import java.util.List;
import java.util.function.Supplier;

/**
 * A game with its three front ends. Each is made only when it is asked for, so that starting one does not load the
 * others.
 */
public record InstalledGame<S extends State<S>>(
        Game<S> game, Supplier<GameView<S>> view, Supplier<GamePrompts<S>> prompts, Supplier<List<Command>> commands) {}
