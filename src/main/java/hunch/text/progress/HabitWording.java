package hunch.text.progress;

import hunch.base.Message;
import hunch.coach.Measure;
import hunch.play.progress.HabitFigures;
import hunch.play.progress.Trend;
import hunch.text.review.ReviewWording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Builds the messages about the player's habits and recent accuracy. */
public final class HabitWording {
    private static final int HABITS_NAMED = 3;

    private HabitWording() {}

    /**
     * Formats a habit's name and figures, such as "asking what was known: in 7 of 20 rounds, costing 0.16 guesses a
     * round, fading".
     */
    public static Message figures(Measure measure, HabitFigures habit) {
        return Message.of("labelled", habit.habit().title(), record(measure, habit));
    }

    /**
     * Returns phrases that say how often {@code habit} showed, what it cost and how it is changing, without its name.
     */
    public static List<Message> record(Measure measure, HabitFigures habit) {
        List<Message> parts = new ArrayList<>();
        parts.add(Message.of("habit.rounds", habit.rounds(), habit.outOf()));
        parts.add(Message.of("habit.cost", ReviewWording.quantity(measure, habit.cost() / habit.outOf())));
        course(habit).ifPresent(parts::add);
        return parts;
    }

    /** Returns the word for how {@code habit} is changing, such as "fading", or empty if there are too few rounds. */
    static Optional<Message> course(HabitFigures habit) {
        return Optional.of(habit.course())
                .filter(course -> course != HabitFigures.Course.UNKNOWN)
                .map(course -> Message.of("habit.course." + course.name().toLowerCase(Locale.ROOT)));
    }

    /** Returns the few costliest habits of {@code trend}, which are the ones shown to the player. */
    public static List<HabitFigures> named(Trend trend) {
        return trend.habits().stream().limit(HABITS_NAMED).toList();
    }

    /** Formats the player's recent mean accuracy, such as "Form: 93%", if there is one. */
    public static Optional<Message> form(Trend trend) {
        return trend.form().stream()
                .mapToObj(form -> Message.of("stats.form", ReviewWording.accuracy(form)))
                .findFirst();
    }
}
