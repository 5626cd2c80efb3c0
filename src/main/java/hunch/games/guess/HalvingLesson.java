package hunch.games.guess;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.coach.Exercise;
import hunch.coach.Lesson;
import java.util.List;

/** The lesson that asks for the guess that halves the possible numbers. */
final class HalvingLesson {
    static final Lesson<GuessState> LESSON =
            new Lesson<>("halve", 1, () -> List.of(after(1), after(60, 50, 76), after(20, 28, 12)));

    private HalvingLesson() {}

    private static Exercise<GuessState> after(int secret, int... guesses) {
        GuessState position = GuessState.after(Difficulty.EASY, secret, guesses);
        List<Integer> open = position.openRange();
        return new Exercise<>(
                position,
                position.attempts().stream().map(Attempt::message).toList(),
                Message.of("lesson.halve.question", open.get(0), Lists.last(open)),
                Exercise.Form.MOVE,
                List.of(),
                answer -> mark(position, answer));
    }

    private static Exercise.Marking mark(GuessState position, String answer) {
        List<Integer> open = position.openRange();
        int guess = Integer.parseInt(answer);
        int below = open.indexOf(guess);
        if (below < 0) {
            return new Exercise.Marking(false, List.of(Message.of("lesson.halve.outside", guess)));
        }
        int above = open.size() - 1 - below;
        boolean middle = Math.max(below, above) == open.size() / 2;
        return new Exercise.Marking(
                middle,
                List.of(
                        Message.of("lesson.halve.split", guess, below, above),
                        middle
                                ? Message.of("lesson.halve.even", open.size() / 2)
                                : Message.of("lesson.halve.uneven", Math.max(below, above), open.size() / 2)));
    }
}
