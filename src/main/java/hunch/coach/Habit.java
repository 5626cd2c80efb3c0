package hunch.coach;

import hunch.base.Message;
import java.util.Locale;

/** A named kind of costly move. Each game lists its own, and its {@link Study} holds the exact test for each. */
public interface Habit {
    /** Returns the name of the enum constant that stands for the habit. */
    String name();

    /** Returns the habit's name in files and in JSON, such as {@code asked-known}. */
    default String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the habit's name for the player, such as "Asking what was known". */
    default Message title() {
        return Message.of("habit.title." + id());
    }

    /** Returns the sentence that says what went wrong in a move that shows this habit. */
    default Message headline() {
        return Message.of("habit.headline." + id());
    }

    /** Returns advice on how to avoid this habit next time. */
    default Message tip() {
        return Message.of("habit.tip." + id());
    }
}
