package hunch.coach;

import hunch.base.Message;
import java.util.List;
import java.util.function.Function;

/**
 * One question of a {@link Lesson}, about a position in its game.
 *
 * @param description the position in words, a line each, for where there is no board to look at
 * @param options what there is to choose from, where the form is {@link Form#OPTION}
 * @param judge marks an answer
 */
public record Exercise<S>(
        S position,
        List<Message> description,
        Message question,
        Form form,
        List<Message> options,
        Function<String, Marking> judge) {
    /** How the question is answered. */
    public enum Form {
        /** By the index of one of the options, from 0. */
        OPTION,
        /** By a move in the position. */
        MOVE,
        /** By the answer that the position's last move earns, as it is given to the codebreaker. */
        REPLY
    }

    /** Whether an answer was right, and why. */
    public record Marking(boolean right, List<Message> why) {}
}
