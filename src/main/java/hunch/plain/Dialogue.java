package hunch.plain;

import hunch.core.GameKit;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.Result;
import hunch.play.RoundEnding;
import hunch.text.RoundWording;
import java.util.List;
import java.util.Optional;

/** What one game says and understands in plain mode. {@link RoundLoop} does all that the games have in common. */
public abstract class Dialogue<S> {
    /** Whatever people put between digits or words. */
    static final String SEPARATORS = "[\\s,;:./|_+\\p{Pd}]+";

    private final GameKit<S> kit;

    Dialogue(GameKit<S> kit) {
        this.kit = kit;
    }

    final GameKit<S> kit() {
        return kit;
    }

    /** Said once, before anything else. */
    void welcome(Conversation talk) {}

    /** Settles the variant when the command left it open; {@code among} is empty when it gave no lead at all. */
    abstract String chooseVariant(Conversation talk, List<String> among);

    /** Settles the variant for a player who comes from the menu, and so had no flags to give. */
    String chooseFromMenu(Conversation talk) {
        return chooseVariant(talk, List.of());
    }

    /** The rules and how to type a move, a line each. */
    List<Message> rules(String variant) {
        return List.of(kit.narrator().rules(variant));
    }

    /** Said before the first round at a variant. */
    void introduce(Conversation talk, String variant) {}

    /** Said before each round. */
    void open(Conversation talk, S state) {}

    /** A move that needs no question, such as a turn's first throw. */
    Optional<String> forcedMove(S state) {
        return Optional.empty();
    }

    /** Says whatever leads up to the prompt for a move, and returns that prompt. */
    abstract Message prompt(Conversation talk, S state);

    abstract Result<String> readMove(Conversation talk, S state, String typed);

    abstract void report(Conversation talk, S after);

    abstract void close(Conversation talk, S state, RoundEnding ending);

    /** The time, the best score and the game code, on one line. */
    final void sayStanding(Conversation talk, RoundEnding ending) {
        talk.say(Lists.plus(RoundWording.standing(kit, ending), Message.of("end.code", ending.code())));
    }

    /** What the player needs to know when the computer guesses, a line each. */
    List<Message> breakerRules(String variant) {
        return List.of(Message.of(kit.id() + ".breaker.rules"));
    }

    /** A guess of the computer's, as this game writes it. */
    String writeGuess(Conversation talk, String guess) {
        return guess;
    }

    /** The player's answer to the computer's guess, as the codebreaker writes it. */
    Result<String> readAnswer(Conversation talk, String variant, String typed) {
        return Result.accept(typed);
    }

    Result<String> readSecret(Conversation talk, String variant, String typed) {
        return Result.accept(typed);
    }
}
