package hunch.play.learn;

import hunch.coach.Exercise;
import hunch.coach.Lesson;
import java.util.List;

/** A lesson being taken. Each exercise is asked until it is answered rightly. */
public final class LessonRun<S> {
    private final Lesson<S> lesson;
    private final List<Exercise<S>> exercises;
    private final Runnable rememberDone;
    private int solved;

    LessonRun(Lesson<S> lesson, Runnable rememberDone) {
        this.lesson = lesson;
        this.exercises = lesson.exercises().get();
        this.rememberDone = rememberDone;
    }

    public Lesson<S> lesson() {
        return lesson;
    }

    public int solved() {
        return solved;
    }

    public int length() {
        return exercises.size();
    }

    public boolean finished() {
        return solved == length();
    }

    /** Returns the exercise to answer now. The lesson must not be finished. */
    public Exercise<S> exercise() {
        return exercises.get(solved);
    }

    public Exercise.Marking answer(String answer) {
        Exercise.Marking marking = exercise().judge().apply(answer);
        solved += marking.right() ? 1 : 0;
        if (finished()) {
            rememberDone.run();
        }
        return marking;
    }
}
