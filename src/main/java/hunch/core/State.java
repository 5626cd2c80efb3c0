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

    /** The same position as the player knows it, with everything hidden drawn afresh. A retry starts with this. */
    S redraw(SeededRandom random);

    /** The guesses used or the points made so far. */
    int score();

    /** Empty while the round goes on. */
    Optional<Outcome> outcome();

    /** How far an unfinished round has come: "guess 4". */
    Message progress();

    /** Names a legal move in this position. */
    Message describe(String move);

    /** What the latest move brought. */
    Message lastAnswer();

    /** The sentence with which a round closes. */
    Message result();

    /** The round's answers as lines of signs to share. They give no move away. */
    List<String> pattern();

    /** In a game with dice, how often each face has fallen. The statistics show by this that the dice are fair. */
    default List<Integer> faceCounts() {
        return List.of();
    }
}
