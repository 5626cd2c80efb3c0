package hunch.games.dice;

import hunch.base.Message;
import hunch.coach.Exercise;
import hunch.coach.Lesson;
import java.util.Collections;
import java.util.List;

/** The lesson that practises each clause of the {@link HoldMethod} with five dice. */
final class HoldLesson {
    static final Lesson<DiceState> LESSON = new Lesson<>(
            "hold",
            7,
            () -> List.of(
                    showing(List.of(6, 2, 6, 1, 3), 1, "lesson.hold.high"),
                    showing(List.of(1, 2, 2, 5, 5), 1, "lesson.hold.low"),
                    showing(List.of(3, 5, 1, 5, 3), 2, "lesson.hold.late"),
                    showing(List.of(1, 6, 3, 2, 5), 1, "lesson.hold.lone")));

    private HoldLesson() {}

    /**
     * Builds an exercise on the dice {@code faces}. {@code idea} is the key of the message that gives its clause.
     */
    private static Exercise<DiceState> showing(List<Integer> faces, int throwsMade, String idea) {
        Throw showing = new Throw(faces);
        DiceState position = new DiceState(
                new DiceVariant(faces.size(), true),
                List.of(),
                List.of(),
                Collections.nCopies(throwsMade, showing),
                Hold.NONE,
                List.of(),
                false);
        return new Exercise<>(
                position,
                List.of(Message.of("lesson.hold.showing", showing), Message.of("dice.how.typing")),
                Message.of("lesson.hold.question", position.throwsLeft()),
                Exercise.Form.MOVE,
                List.of(),
                answer -> mark(position, answer, idea));
    }

    private static Exercise.Marking mark(DiceState position, String answer, String idea) {
        DiceStudy study = new DiceCoach().study(position);
        return new Exercise.Marking(study.followsMethod(answer), List.of(Message.of(idea)));
    }
}
