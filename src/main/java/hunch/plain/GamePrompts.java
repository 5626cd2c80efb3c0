package hunch.plain;

import hunch.base.Message;
import hunch.core.Game;
import hunch.core.Round;
import hunch.core.State;
import hunch.core.Variant;
import hunch.play.Destination;
import hunch.text.TypedInput;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One game's prompts and reports in plain mode. {@code RoundLoop} does all that the games have in common. A subclass
 * must supply the prompt for a move, and may override the rest.
 */
public abstract class GamePrompts<S extends State<S>> {
    private final Game<S> game;
    private final TypedInput<S> input;

    protected GamePrompts(Game<S> game, TypedInput<S> input) {
        this.game = game;
        this.input = input;
    }

    public final Game<S> game() {
        return game;
    }

    public final TypedInput<S> input() {
        return input;
    }

    /** Prints any lines that come before the prompt for a move, and returns that prompt. */
    public abstract Message prompt(LineConsole console, S state);

    /** Returns the lines to print once, before the first round. */
    public List<Message> welcome() {
        return List.of();
    }

    /** Asks the player to choose a variant from {@code among}. Returns the usual variant if that list is empty. */
    public Variant<S> chooseVariant(LineConsole console, List<Variant<S>> among) {
        return among.isEmpty()
                ? game.variants().usual()
                : among.get(console.choose(among.stream().map(Variant::title).toList()));
    }

    /** Returns the lines that explain the rules and how to type a move. */
    public List<Message> rules(S state) {
        return List.of(state.variant().rules());
    }

    /** Prints the introduction to a round; {@code first} is true for the first round of a series. */
    public void open(LineConsole console, S state, boolean first) {
        if (first) {
            rules(state).forEach(console::say);
        }
    }

    /** Returns the move to play without asking, if there is one, such as a turn's first throw. */
    public Optional<String> forcedMove(S state) {
        return Optional.empty();
    }

    /** Prints the game's answer to the latest move. */
    public void report(LineConsole console, S after) {
        console.say(after.lastAnswer());
    }

    /**
     * Prints how the round ended.
     *
     * @param standing sentences to print on one line, such as the time, the best score and the game code
     */
    public void close(LineConsole console, S state, Round finished, List<Message> standing) {
        console.say(state.result());
        console.say(standing);
    }

    /** Returns the action that analyses a game played at a real board, if this game supports that. */
    public Optional<Consumer<Destination.ShowAnalysis>> analysis(LineConsole console) {
        return Optional.empty();
    }
}
