package hunch.play.learn;

import hunch.base.Message;
import hunch.coach.Coach;
import hunch.coach.Exercise;
import hunch.coach.Lesson;
import hunch.review.GradedMove;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A lesson being taken. Each exercise is asked until it is answered rightly. */
public final class LessonRun<S> {
    private final Optional<Coach<S>> coach;
    private final Lesson<S> lesson;
    private final List<Exercise<S>> exercises;
    private final Runnable rememberDone;
    private int solved;

    LessonRun(Lesson<S> lesson, Optional<Coach<S>> coach, Runnable rememberDone) {
        this.coach = coach;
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
        Exercise.Marking marking = mark(exercise(), answer);
        solved += marking.right() ? 1 : 0;
        if (finished()) {
            rememberDone.run();
        }
        return marking;
    }

    /** Marks an answer. A move that a round would grade as well chosen is right, even if the lesson had another in mind. */
    private Exercise.Marking mark(Exercise<S> exercise, String answer) {
        Exercise.Marking marking = exercise.judge().apply(answer);
        boolean goodToo = !marking.right()
                && exercise.form() == Exercise.Form.MOVE
                && coach.filter(known -> GradedMove.isWellChosen(known.study(exercise.position()), answer))
                        .isPresent();
        List<Message> bothViews = Stream.concat(Stream.of(Message.of("lesson.good-too")), marking.why().stream())
                .toList();
        return goodToo ? new Exercise.Marking(true, bothViews) : marking;
    }
}
