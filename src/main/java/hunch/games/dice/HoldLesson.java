package hunch.games.dice;

import hunch.base.Message;
import hunch.coach.Exercise;
import hunch.coach.Lesson;
import java.util.Collections;
import java.util.List;

/** The lesson that asks for the best hold of five dice. */
final class HoldLesson {
    static final Lesson<DiceState> LESSON = new Lesson<>(
            "hold",
            7,
            () -> List.of(
                    showing(List.of(6, 2, 6, 1, 3), 1, "lesson.hold.high"),
                    showing(List.of(1, 2, 2, 5, 5), 1, "lesson.hold.low"),
                    showing(List.of(2, 5, 1, 5, 2), 2, "lesson.hold.late")));

    private static final double ROUNDING = 1e-9;

    private HoldLesson() {}

    /**
     * Builds an exercise on the dice {@code faces}. {@code idea} is the key of the message that explains the best hold.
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
        double worth = study.worth(position.hold(answer));
        double best = study.worth(position.hold(study.best()));
        boolean right = worth > best - ROUNDING;
        Message sentence = right ? Message.of("lesson.hold.best", best) : Message.of("lesson.hold.worse", worth, best);
        return new Exercise.Marking(right, List.of(sentence, Message.of(idea)));
    }
}
