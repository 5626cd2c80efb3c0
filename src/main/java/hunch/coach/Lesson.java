package hunch.coach;

import hunch.base.Message;
import java.util.List;
import java.util.function.Supplier;

/**
 * About a minute of learning by doing.
 *
 * @param id is stored once the lesson is done, and so may never change
 * @param number its place in the list of all lessons, from 1; scripts choose a lesson by it, so it may never change
 * @param exercises are made only when the lesson is opened, since some need the solver
 */
public record Lesson<S>(String id, int number, Supplier<List<Exercise<S>>> exercises) {
    public Message name() {
        return text(".name");
    }

    public Message summary() {
        return text(".summary");
    }

    public Message introduction() {
        return text(".introduction");
    }

    /** What to remember of it. */
    public Message takeaway() {
        return text(".takeaway");
    }

    private Message text(String part) {
        return Message.of("lesson." + id + part);
    }
}
