package hunch.core;

import java.util.List;

/** One question of a {@link Lesson}, about a position in its game. */
public interface Exercise<S> {
    /** How the question is answered. */
    enum Form {
        /** By the place of one of the options, from 0. */
        OPTION,
        /** By a move in the position. */
        MOVE,
        /** By the answer that the position's last move earns, as it is given to a {@link Codebreaker}. */
        REPLY
    }

    /** Whether an answer was right, and why. */
    record Marking(boolean right, List<Message> why) {}

    S position();

    /** The variant that the position belongs to. */
    String variant();

    /** The position in words, a line each, for where there is no board to look at. */
    List<Message> description();

    Message question();

    Form form();

    default List<Message> options() {
        return List.of();
    }

    Marking judge(String answer);
}
