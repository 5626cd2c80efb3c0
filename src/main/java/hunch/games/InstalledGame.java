package hunch.games;

import hunch.cli.Command;
import hunch.core.Game;
import hunch.core.State;
import hunch.plain.GamePrompts;
import hunch.ui.screens.GameView;
import java.util.List;
import java.util.function.Supplier;

/**
 * A game with its full-screen view, its plain-mode prompts and its commands. Each of the three is built only on
 * request, so that starting one front end does not load the others.
 */
public record InstalledGame<S extends State<S>>(
        Game<S> game, Supplier<GameView<S>> view, Supplier<GamePrompts<S>> prompts, Supplier<List<Command>> commands) {}
