package hunch.games.guess;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.Result;
import hunch.coach.Coach;
import hunch.coach.Habit;
import hunch.coach.Hint;
import hunch.coach.Hints;
import hunch.coach.Study;
import java.util.List;

/** The coach of Number Guessing, which also gives the game's hints. */
final class GuessCoach implements Coach<GuessState>, Hints<GuessState> {
    @Override
    public Study study(GuessState state) {
        return new GuessStudy(state);
    }

    @Override
    public List<Habit> habits() {
        return List.of(GuessHabit.values());
    }

    @Override
    public List<Hint> given(GuessState state) {
        List<Hint> facts =
                state.facts().stream().map(fact -> Hint.of(fact.message())).toList();
        return state.hinted()
                ? Lists.plus(
                        facts,
                        Hint.of(Message.of("guess.hint.best", study(state).best())))
                : facts;
    }

    /**
     * Returns the same offer every time. Saying whether the next hint is a fact would reveal something about the
     * secret.
     */
    @Override
    public Result<Message> offer(GuessState state) {
        return Result.accept(Message.of("guess.offer"));
    }
}
