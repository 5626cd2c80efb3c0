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

/** Puts habits and form into sentences. */
public final class HabitWording {
    private static final int HABITS_NAMED = 3;

    private HabitWording() {}

    /** "asking what was known: in 7 of 20 rounds, costing 0.16 guesses a round, fading". */
    public static Message figures(Measure measure, HabitFigures habit) {
        return Message.of("labelled", habit.habit().title(), record(measure, habit));
    }

    /** How often a habit showed and what it cost, without its name. */
    public static List<Message> record(Measure measure, HabitFigures habit) {
        List<Message> parts = new ArrayList<>();
        parts.add(Message.of("habit.rounds", habit.rounds(), habit.outOf()));
        parts.add(Message.of("habit.cost", ReviewWording.quantity(measure, habit.cost() / habit.outOf())));
        course(habit).ifPresent(parts::add);
        return parts;
    }

    /** "fading", once there are rounds enough to tell. */
    static Optional<Message> course(HabitFigures habit) {
        return Optional.of(habit.course())
                .filter(course -> course != HabitFigures.Course.UNKNOWN)
                .map(course -> Message.of("habit.course." + course.name().toLowerCase(Locale.ROOT)));
    }

    /** The costliest few habits of a trend. */
    public static List<HabitFigures> named(Trend trend) {
        return trend.habits().stream().limit(HABITS_NAMED).toList();
    }

    /** "Form: 93%". */
    public static Optional<Message> form(Trend trend) {
        return trend.form().stream()
                .mapToObj(form -> Message.of("stats.form", ReviewWording.accuracy(form)))
                .findFirst();
    }
}
