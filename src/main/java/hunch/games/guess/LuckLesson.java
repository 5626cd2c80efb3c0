package hunch.games.guess;

import hunch.base.Message;
import hunch.coach.Exercise;
import hunch.coach.Lesson;
import java.util.List;

/** The lesson that explains par, cost and luck with one round, whose first guess is poor but lucky. */
final class LuckLesson {
    static final Lesson<GuessState> LESSON = new Lesson<>("luck", 9, LuckLesson::exercises);

    private static final int SECRET = 7;
    private static final int RASH_GUESS = 10;

    private LuckLesson() {}

    private static List<Exercise<GuessState>> exercises() {
        GuessState start = GuessState.after(Difficulty.EASY, SECRET);
        GuessState lucky = GuessState.after(Difficulty.EASY, SECRET, RASH_GUESS);
        GuessState won = GuessState.after(Difficulty.EASY, SECRET, RASH_GUESS, 5, SECRET);
        double par = new GuessStudy(start).value().amount();
        double played =
                new GuessStudy(start).valueOf(Integer.toString(RASH_GUESS)).amount();
        double afterwards = new GuessStudy(lucky).value().amount();
        return List.of(
                choice(
                        start,
                        Message.of("lesson.luck.par.question"),
                        List.of(Message.verbatim(par), Message.verbatim(GuessState.HIGHEST / 2)),
                        0,
                        Message.of("lesson.luck.par.why", par)),
                choice(
                        lucky,
                        Message.of(
                                "lesson.luck.cost.question",
                                RASH_GUESS,
                                lucky.possible().size()),
                        List.of(Message.of("lesson.luck.skill"), Message.of("lesson.luck.fluke")),
                        1,
                        Message.of("lesson.luck.cost.why", RASH_GUESS, played, played - par),
                        Message.of("lesson.luck.luck.why", afterwards, played - afterwards)),
                choice(
                        won,
                        Message.of("lesson.luck.accuracy.question", won.score()),
                        List.of(Message.of("lesson.luck.full"), Message.of("lesson.luck.less")),
                        1,
                        Message.of("lesson.luck.accuracy.why", par, played - par)));
    }

    private static Exercise<GuessState> choice(
            GuessState position, Message question, List<Message> options, int right, Message... why) {
        return new Exercise<>(
                position,
                position.attempts().stream().map(Attempt::message).toList(),
                question,
                Exercise.Form.OPTION,
                options,
                answer -> new Exercise.Marking(Integer.parseInt(answer) == right, List.of(why)));
    }
}
