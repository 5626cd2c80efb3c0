package hunch.coach;

import hunch.base.Message;
import java.util.List;
import java.util.function.Supplier;

/**
 * A lesson: a series of exercises that takes about a minute.
 *
 * @param id the name that is stored when the lesson is done; it must never change
 * @param number the lesson's place among all lessons, from 1; scripts choose a lesson by it, so it must never change
 * @param exercises builds the exercises when the lesson is opened, and no sooner, since some need the solver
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

    /** Returns the main point for the player to remember from the lesson. */
    public Message takeaway() {
        return text(".takeaway");
    }

    private Message text(String part) {
        return Message.of("lesson." + id + part);
    }
}
