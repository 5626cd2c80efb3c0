package hunch.coach;

import hunch.base.Message;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

/**
 * What the coach makes of one position: its value, the value of each move, and the reasons behind these figures. Every
 * sentence is computed from the position.
 *
 * <p>A method may take a while. It may be called from any thread, and an interrupt ends it with a {@link
 * CancellationException}.
 */
public interface Study {
    /** One of the best few moves in a game without a secret: what it is worth, and what it hopes for. */
    record Option(String move, Message label, double worth, Message hope) {}

    /** A habit that a move shows. Its evidence may need a proof, so that is worked out only when it is wanted. */
    record ShownHabit(Habit habit, Supplier<Evidence> evidence) {}

    Measure measure();

    /** The expected final result with best play from here; in a finished round, the result itself. */
    Estimate value();

    /** The expected final result when this move is made first and the rest is best play. */
    Estimate valueOf(String move);

    /** The move that a hint gives: the best chance to win first, then the best value. */
    String best();

    /** What is good about a move that has no better. */
    List<Message> merits(String move);

    /** What another move does better than this one; nothing where that shows only in the moves to come. */
    List<Message> compare(String move, String other);

    /** The habit that a costly move shows and a better move does not. */
    Optional<ShownHabit> habitShownBy(String move, String better);

    /**
     * The move with the fewest changes to this one whose value is at least as good as the target, and of those the
     * best. Empty where the best move is to serve instead.
     */
    default Optional<String> nearest(String move, double target) {
        return Optional.empty();
    }

    /** How to turn a move into a better one, as a clause: "make place 2 blue". */
    default Message change(String move, String better) {
        return Message.of("why.change.play", better);
    }

    /** Whether a move follows the method that the lessons teach, in a game where that falls short of best play. */
    default boolean followsMethod(String move) {
        return false;
    }

    /** The nearest move that follows the method. Empty unless it is better than this move. */
    default Optional<String> byTheMethod(String move) {
        return Optional.empty();
    }

    /** What the player knew, in words. */
    List<Message> known();

    /** Whether there is only one move to make, so that there is no choice to grade. */
    default boolean isForced() {
        return false;
    }

    /** The chance to win within the moves left when this one is made first. Only an exact 1 is a certain win. */
    default Estimate chanceToWin(String move) {
        return Estimate.exactly(1);
    }

    /** How many secrets fit what the player knows; empty in a game without a secret. */
    default OptionalInt possibilities() {
        return OptionalInt.empty();
    }

    /** How a move divides those secrets. */
    default Split split(String move) {
        return Split.NONE;
    }

    /** In a game without a secret, the best few moves, the best first, and last this move if it is not among them. */
    default List<Option> options(String move) {
        return List.of();
    }
}
