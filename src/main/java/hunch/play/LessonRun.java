package hunch.play;

import hunch.core.Exercise;
import hunch.core.Lesson;

/** A lesson being taken. Each exercise is asked until it is answered rightly. */
public final class LessonRun<S> {
    private final Lesson<S> lesson;
    private final Runnable rememberDone;
    private int solved;

    LessonRun(Lesson<S> lesson, Runnable rememberDone) {
        this.lesson = lesson;
        this.rememberDone = rememberDone;
    }

    public Lesson<S> lesson() {
        return lesson;
    }

    public int solved() {
        return solved;
    }

    public boolean finished() {
        return solved == lesson.exercises().size();
    }

    /** The one to answer now, while the lesson is not finished. */
    public Exercise<S> exercise() {
        return lesson.exercises().get(solved);
    }

    public Exercise.Marking answer(String answer) {
        Exercise.Marking marking = exercise().judge(answer);
        solved += marking.right() ? 1 : 0;
        if (finished()) {
            rememberDone.run();
        }
        return marking;
    }
}
