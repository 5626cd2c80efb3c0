package hunch.coach;

import hunch.base.Message;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * The coach's analysis of one position: its value, the value of each move, and the reasons for these figures. Every
 * sentence is computed from the position.
 *
 * <p>A method may take a while. It may be called from any thread, and an interrupt ends it with a {@link
 * CancellationException}.
 */
public interface Study {
    /** A candidate move in a game without a secret, with its expected result and the outcome that it aims for. */
    record Option(String move, Message label, double worth, Message hope) {}

    /** A habit that a move shows. The evidence is computed only on request, because it may need a proof. */
    record ShownHabit(Habit habit, Supplier<Evidence> evidence) {}

    Measure measure();

    /** Returns the expected final result with best play from here or, in a finished round, the actual result. */
    Estimate value();

    /** Returns the expected final result if {@code move} is played now and best play follows. */
    Estimate valueOf(String move);

    /** Returns the move that a hint gives: of the moves with the best chance to win, the one with the best value. */
    String best();

    /** Says in one sentence what is good about a well-chosen move. */
    Message merit(String move);

    /** Says in one sentence what {@code better} does better, unless that shows only in the moves to come. */
    Optional<Message> compare(String move, String better);

    /** Returns the first habit whose tip {@code move} breaks and {@code better} obeys. */
    Optional<ShownHabit> habitShownBy(String move, String better);

    /**
     * Lists the moves that differ from {@code move} in one peg or die, then those that differ in two, and so on. The
     * stream ends where there are too many to try. It is empty in a game where the best move is always the one to advise.
     */
    default Stream<List<String>> changesTo(String move) {
        return Stream.empty();
    }

    /** Returns the best of {@code moves}, if its value is at least as good as {@code target}. */
    default Optional<String> cheapest(List<String> moves, double target) {
        ToDoubleFunction<String> margin =
                move -> measure().gain(target, valueOf(move).amount());
        return moves.stream().max(Comparator.comparingDouble(margin)).filter(move -> margin.applyAsDouble(move) >= 0);
    }

    /**
     * Returns whether {@code move} follows the method that the lessons teach. Only a game whose method falls short of
     * best play overrides this.
     */
    default boolean followsMethod(String move) {
        return false;
    }

    /** Returns sentences that state what the player knows in this position. */
    List<Message> known();

    /** Returns whether there is only one move to make, so that there is no choice to grade. */
    default boolean isForced() {
        return false;
    }

    /**
     * Returns the chance to win within the moves left if {@code move} is played now. A win is certain only if the
     * estimate is exact and equals 1.
     */
    default Estimate chanceToWin(String move) {
        return Estimate.exactly(1);
    }

    /** Returns the number of secrets that fit what the player knows, or empty in a game without a secret. */
    default OptionalInt possibilities() {
        return OptionalInt.empty();
    }

    /** Groups the possible secrets by the answer that each would give to {@code move}. */
    default Split split(String move) {
        return Split.NONE;
    }

    /**
     * Returns the best few moves, best first, followed by {@code move} if it is not among them. The list is empty in a
     * game with a secret.
     */
    default List<Option> options(String move) {
        return List.of();
    }
}
