package hunch.core;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Gives the reasons behind a {@link Coach}'s figures. Every sentence is computed from what the player saw, and none
 * that is held against a move is true of the best move too. A call may take a while, as the coach's may.
 */
public interface Tutor<S> {
    /** One of the best few moves in a game without a secret: what it is worth, and what it hopes for. */
    record Option(String move, Message label, double worth, Message hope) {}

    /**
     * What shows a habit in one move.
     *
     * @param proof the steps that prove a fact which the move overlooked
     * @param rows the earlier moves that it reads, from 1
     */
    record Evidence(List<Message> claims, List<Message> proof, List<Integer> rows) {
        public static final Evidence NONE = of();

        public static Evidence of(Message... claims) {
            return new Evidence(List.of(claims), List.of(), List.of());
        }

        public static Evidence citing(int row, Message claim) {
            return new Evidence(List.of(claim), List.of(), List.of(row));
        }

        /** With a claim before the others. */
        public Evidence after(Message first) {
            return new Evidence(Stream.concat(Stream.of(first), claims.stream()).toList(), proof, rows);
        }
    }

    /** Every habit that {@link #habit} can name. */
    default List<Habit> habits() {
        return List.of();
    }

    /** The first habit whose test a move meets, given that the move is worse than the best one. */
    default Optional<Habit> habit(S state, String move, String best) {
        return Optional.empty();
    }

    /** The evidence for that habit. */
    default Evidence evidence(S state, String move, String best) {
        return Evidence.NONE;
    }

    /** What the best move does better than this one; nothing where that shows only in the moves to come. */
    default List<Message> compare(S state, String move, String best) {
        return List.of();
    }

    /** What is good about a move that has no better. */
    default List<Message> merits(S state, String move) {
        return List.of();
    }

    /** What the player knew, in words. */
    default List<Message> known(S state) {
        return List.of();
    }

    default Split split(S state, String move) {
        return Split.NONE;
    }

    /** The best few moves, the best first, and last this move if it is not among them. */
    default List<Option> options(S state, String move) {
        return List.of();
    }
}
