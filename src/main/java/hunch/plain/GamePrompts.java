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
 * What one game says in plain mode. {@code RoundLoop} does all that the games have in common. A game must word its
 * prompt, and may reword the rest.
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

    /** Says whatever leads up to the prompt for a move, and returns that prompt. */
    public abstract Message prompt(LineConsole console, S state);

    /** Said once, before anything else. */
    public List<Message> welcome() {
        return List.of();
    }

    /** Asks for one of these variants. With none, the player has given no lead at all. */
    public Variant<S> chooseVariant(LineConsole console, List<Variant<S>> among) {
        return among.isEmpty()
                ? game.variants().usual()
                : among.get(console.choose(among.stream().map(Variant::title).toList()));
    }

    /** The rules and how to type a move, a line each. */
    public List<Message> rules(S state) {
        return List.of(state.variant().rules());
    }

    /** Said before each round; {@code first} is true for the first of a series. */
    public void open(LineConsole console, S state, boolean first) {
        if (first) {
            rules(state).forEach(console::say);
        }
    }

    /** A move that needs no question, such as a turn's first throw. */
    public Optional<String> forcedMove(S state) {
        return Optional.empty();
    }

    /** Says what the latest move brought. */
    public void report(LineConsole console, S after) {
        console.say(after.lastAnswer());
    }

    /**
     * Says how the round ended.
     *
     * @param standing the time, the best and the game code, for one line
     */
    public void close(LineConsole console, S state, Round finished, List<Message> standing) {
        console.say(state.result());
        console.say(standing);
    }

    /** Takes the rows of a game played away from the program, in a game that has an analysis board. */
    public Optional<Consumer<Destination.ShowAnalysis>> analysis(LineConsole console) {
        return Optional.empty();
    }
}
