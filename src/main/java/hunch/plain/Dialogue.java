package hunch.plain;

import hunch.core.GameKit;
import hunch.core.Message;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.play.Opening;
import hunch.text.TypedInput;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** What one game says and understands in plain mode. {@link RoundLoop} does all that the games have in common. */
public abstract class Dialogue<S> {
    private final GameKit<S> kit;
    private final TypedInput<S> input;

    protected Dialogue(GameKit<S> kit, TypedInput<S> input) {
        this.kit = kit;
        this.input = input;
    }

    public final GameKit<S> kit() {
        return kit;
    }

    final TypedInput<S> input() {
        return input;
    }

    /** Said once, before anything else. */
    protected void welcome(Conversation talk) {}

    /** Settles the variant when the command left it open; {@code among} is empty when it gave no lead at all. */
    protected abstract String chooseVariant(Conversation talk, List<String> among);

    /** Settles the variant for a player who comes from the menu, and so had no flags to give. */
    protected String chooseFromMenu(Conversation talk) {
        return chooseVariant(talk, List.of());
    }

    protected String chooseForMatch(Conversation talk) {
        return chooseFromMenu(talk);
    }

    /** The rules and how to type a move, a line each. */
    protected List<Message> rules(String variant) {
        return List.of(kit.narrator().rules(variant));
    }

    /** Said before the first round at a variant. */
    protected void introduce(Conversation talk, String variant) {}

    /** Said before each round. */
    protected void open(Conversation talk, S state) {}

    /** A move that needs no question, such as a turn's first throw. */
    protected Optional<String> forcedMove(S state) {
        return Optional.empty();
    }

    /** Says whatever leads up to the prompt for a move, and returns that prompt. */
    protected abstract Message prompt(Conversation talk, S state);

    protected abstract void report(Conversation talk, S after);

    /**
     * Says how the round ended. After a loss the secret comes first.
     *
     * @param standing the time, the best and the game code, for one line
     */
    protected void close(Conversation talk, S state, Round finished, List<Message> standing) {
        talk.say(kit.narrator().result(state));
        talk.say(standing);
    }

    /** Shows a finished round as it began, and how it could have been solved. */
    final void solve(Conversation talk, Round finished) {
        Replay<S> replay = kit.replay(finished);
        open(talk, replay.stateBefore(0));
        kit.hinter().solution(replay.state()).forEach(talk::say);
    }

    /** What the player needs to know when the computer guesses, a line each. */
    protected List<Message> breakerRules(String variant) {
        return List.of(Message.of(kit.id() + ".breaker.rules"));
    }

    /** Takes the rows of a game played away from the program, in a game that has an analysis board. */
    protected Optional<Consumer<Opening.ShowAnalysis>> analysis(Conversation talk) {
        return Optional.empty();
    }

    /** A guess of the computer's, as this game writes it. */
    protected String writeGuess(Conversation talk, String guess) {
        return guess;
    }
}
