package hunch.text.learn;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.play.learn.Drill;
import hunch.review.Grade;
import hunch.review.GradedMove;
import hunch.review.MoveReport;
import hunch.text.review.ReviewWording;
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

    /** Formats the grade of {@code answer}, such as "mistake, which costs 0.42 guesses", or "Right!" in a puzzle. */
    public static Message grade(Drill.Answer answer) {
        return answer.report()
                .map(DrillWording::grade)
                .orElse(Message.of(answer.good() ? "lesson.right" : "lesson.wrong"));
    }

    public static Message grade(MoveReport<?> report) {
        GradedMove graded = report.graded();
        return graded.grade() == Grade.BEST
                ? graded.grade().message()
                : Message.of(
                        "drill.cost",
                        graded.sound()
                                ? Message.of("drill.sound")
                                : graded.grade().message(),
                        ReviewWording.quantity(report.measure(), graded.cost()));
    }

    /** Returns sentences on the reasons for the grade, the better move, and when the position is due again. */
    public static List<Message> reasons(Drill.Answer answer) {
        List<Message> reasons = answer.report()
                .map(DrillWording::reasons)
                .orElse(List.of(answer.after().state().result()));
        return answer.comesBack()
                .map(date -> Lists.plus(reasons, Message.of("drill.comes-back", date)))
                .orElse(reasons);
    }

    public static List<Message> reasons(MoveReport<?> report) {
        List<Message> reasons = report.why().sentences();
        return report.graded()
                .habit()
                .map(habit -> Lists.plus(reasons, Message.of("review.advice", habit.tip())))
                .orElse(reasons);
    }

    public static Message summary(List<Drill.Answer> answers) {
        long good = answers.stream().filter(Drill.Answer::good).count();
        return Message.of(good == answers.size() ? "drill.summary.all" : "drill.summary", good, answers.size());
    }
}
