package hunch.games.guess;

import hunch.core.Exercise;
import hunch.core.Lesson;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.ui.widgets.Form;
import java.util.List;
import java.util.stream.IntStream;

/** Asks for the guess that halves what is left. */
record HalvingExercise(GuessState position) implements Exercise<GuessState> {
    static Lesson<GuessState> lesson() {
        return new Lesson<>("halve", List.of(after(1), after(60, 50, 76), after(20, 28, 12)));
    }

    private static Exercise<GuessState> after(int secret, int... guesses) {
        List<Attempt> attempts = IntStream.of(guesses)
                .mapToObj(guess -> new Attempt(guess, Answer.to(guess, secret)))
                .toList();
        return new HalvingExercise(new GuessState(Difficulty.EASY, secret, attempts, List.of(), false));
    }

    @Override
    public String variant() {
        return position.difficulty().id();
    }

    @Override
    public List<Message> description() {
        return position.attempts().stream().map(Attempt::message).toList();
    }

    @Override
    public Message question() {
        List<Integer> open = position.openRange();
        return Message.of("lesson.halve.question", open.get(0), Lists.last(open));
    }

    @Override
    public Form form() {
        return Form.MOVE;
    }

    @Override
    public Marking judge(String answer) {
        List<Integer> open = position.openRange();
        int guess = Integer.parseInt(answer);
        int below = open.indexOf(guess);
        if (below < 0) {
            return new Marking(false, List.of(Message.of("lesson.halve.outside", guess)));
        }
        int above = open.size() - 1 - below;
        boolean middle = Math.max(below, above) == open.size() / 2;
        return new Marking(
                middle,
                List.of(
                        Message.of("lesson.halve.split", guess, below, above),
                        middle
                                ? Message.of("lesson.halve.even", open.size() / 2)
                                : Message.of("lesson.halve.uneven", Math.max(below, above), open.size() / 2)));
    }
}
