package hunch.review;

import hunch.base.Message;
import hunch.coach.Evidence;
import hunch.coach.Habit;
import hunch.coach.Study;
import java.util.Optional;

/**
 * All that the coach says about one move, unless the player asks for figures. The card of a well-chosen move has praise
 * and its reason. Any other card names one better move, and its headline, reason and tip all follow from that move.
 */
public record Card(Message headline, Optional<String> better, Evidence evidence, Optional<Message> tip) {

    static Card of(Study study, GradedMove graded) {
        if (graded.forced()) {
            return praise("why.forced", Message.of("why.forced.reason"));
        }
        if (graded.wellChosen()) {
            String other = graded.byMethod() ? "why.sound" : "why.good";
            return praise(graded.grade() == Grade.BEST ? "why.best" : other, study.merit(graded.move()));
        }
        String better = graded.better().orElseThrow();
        Optional<Message> tip = graded.habit().map(Habit::tip);
        if (graded.habit().isEmpty() || graded.byMethod()) {
            Message reason = study.compare(graded.move(), better)
                    .orElse(Message.of(graded.chances().isPresent() ? "why.chance" : "why.subtle"));
            Message headline = Message.of(graded.byMethod() ? "why.exception" : "why.weaker");
            return new Card(headline, graded.better(), Evidence.of(reason), tip);
        }
        Study.ShownHabit shown = study.habitShownBy(graded.move(), better).orElseThrow();
        return new Card(
                shown.habit().headline(), graded.better(), shown.evidence().get(), tip);
    }

    private static Card praise(String headline, Message reason) {
        return new Card(Message.of(headline), Optional.empty(), Evidence.of(reason), Optional.empty());
    }
}
