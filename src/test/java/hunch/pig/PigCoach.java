package hunch.pig;

import hunch.base.Message;
import hunch.base.Result;
import hunch.coach.Coach;
import hunch.coach.Habit;
import hunch.coach.Hint;
import hunch.coach.Hints;
import hunch.coach.Study;
import java.util.List;

/** The coach of Pig, and its hints. */
final class PigCoach implements Coach<PigState>, Hints<PigState> {
    @Override
    public Study study(PigState state) {
        return new PigStudy(state);
    }

    @Override
    public List<Habit> habits() {
        return List.of();
    }

    @Override
    public List<Hint> given(PigState state) {
        return state.advised()
                ? List.of(Hint.of(Message.of("pig.hint", study(state).best())))
                : List.of();
    }

    @Override
    public Result<Message> offer(PigState state) {
        return Result.accept(Message.of("pig.offer"));
    }
}
