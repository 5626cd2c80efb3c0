package hunch.coach;

import hunch.base.Message;
import java.util.Locale;

/** A named kind of costly move. Each game lists its own, and its {@link Study} holds the exact test for each. */
public interface Habit {
    /** The name of the enum constant that stands for the habit. */
    String name();

    /** Its name in files and in JSON: {@code asked-known}. */
    default String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** "Asking what was known". */
    default Message title() {
        return Message.of("habit.title." + id());
    }

    /** What went wrong, said of one move. */
    default Message headline() {
        return Message.of("habit.headline." + id());
    }

    /** What to do next time. */
    default Message tip() {
        return Message.of("habit.tip." + id());
    }
}
