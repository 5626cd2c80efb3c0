package hunch.coach;

import hunch.base.Message;
import java.util.List;
import java.util.function.Function;

/**
 * One question of a {@link Lesson}, about a position in its game.
 *
 * @param description the position in words, one message a line, for a front end that shows no board
 * @param options the answers to choose from when {@code form} is {@link Form#OPTION}
 * @param judge the function that marks an answer as right or wrong
 */
public record Exercise<S>(
        S position,
        List<Message> description,
        Message question,
        Form form,
        List<Message> options,
        Function<String, Marking> judge) {
    /** The kind of answer that the question takes. */
    public enum Form {
        /** The answer is the index of one of the options, from 0. */
        OPTION,
        /** The answer is a move in the position. */
        MOVE,
        /** The answer is the feedback that the position's last guess earns, written as for a {@code Codebreaker}. */
        REPLY
    }

    /** The mark for an answer: right or wrong, with an explanation. */
    public record Marking(boolean right, List<Message> why) {}
}
