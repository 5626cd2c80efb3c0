package hunch.core;

import hunch.base.Message;
import hunch.base.Result;
import hunch.base.SeededRandom;
import hunch.coach.Hints;
import java.util.List;
import java.util.Optional;

/**
 * A round at one moment. A state is immutable: a move gives a new one.
 *
 * <p>A move is text that is the same in every language, so that a round can be stored and replayed. What a move means
 * may therefore never change.
 */
public interface State<S extends State<S>> {
    Variant<S> variant();

    /** Makes a move in a round that is not over, or says why the rules refuse it. */
    Result<S> play(String move);

    /** Counts one more hint, or says why there is none. The game's {@link Hints} say what the hint is. */
    Result<S> askHint();

    /**
     * Returns a position that looks the same to the player, with the secret or the dice to come drawn again from
     * {@code random}. A retry starts from such a position.
     */
    S redraw(SeededRandom random);

    /** Returns the guesses used or the points made so far. */
    int score();

    /** Returns the round's result, or empty while the round is unfinished. */
    Optional<Outcome> outcome();

    /** Describes how far an unfinished round has come, such as "guess 4". */
    Message progress();

    /** Describes {@code move}, which must be legal in this position, for the player. */
    Message describe(String move);

    /** Describes the game's response to the latest move, such as a guess's feedback or the dice thrown. */
    Message lastAnswer();

    /** Returns the sentence that announces the result when the round ends. */
    Message result();

    /**
     * Returns how often each die face has been thrown, or an empty list in a game without dice. The statistics use the
     * counts to show that the dice are fair.
     */
    default List<Integer> faceCounts() {
        return List.of();
    }
}
