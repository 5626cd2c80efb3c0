package hunch.text.learn;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.core.State;
import hunch.play.learn.Drill;
import hunch.text.review.CardWording;
import java.util.List;
import java.util.Locale;

/** Builds the messages about drills for both front ends. */
public final class DrillWording {
    private DrillWording() {}

    /** Returns the message that says why the position of {@code drill} was chosen. */
    public static Message origin(Drill drill) {
        return Message.of(
                "drill.origin." + drill.origin().name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }

    /** Names the grade of a drill's move or, in a puzzle, says whether it was right. */
    public static Message grade(Drill.Answer<?> answer) {
        return answer.report()
                .map(report -> CardWording.grade(report.graded()))
                .orElse(Message.of(answer.good() ? "lesson.right" : "lesson.wrong"));
    }

    /** Returns sentences on the reasons for the grade, the better move, and when the position is due again. */
    public static <S extends State<S>> List<Message> reasons(Drill.Answer<S> answer) {
        List<Message> reasons = answer.report()
                .map(CardWording::lines)
                .orElse(List.of(answer.after().state().result()));
        return answer.comesBack()
                .map(date -> Lists.plus(reasons, Message.of("drill.comes-back", date)))
                .orElse(reasons);
    }

    public static Message summary(List<Drill.Answer<?>> answers) {
        long good = answers.stream().filter(Drill.Answer::good).count();
        return Message.of(good == answers.size() ? "drill.summary.all" : "drill.summary", good, answers.size());
    }
}
