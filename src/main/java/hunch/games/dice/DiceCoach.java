package hunch.games.dice;

import hunch.base.Message;
import hunch.base.Result;
import hunch.coach.Coach;
import hunch.coach.Habit;
import hunch.coach.Hint;
import hunch.coach.Hints;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The coach of Dice, which also gives the game's hints. */
final class DiceCoach implements Coach<DiceState>, Hints<DiceState> {
    /** One solver for each number of dice, since a solver remembers what it has worked out. */
    private final Map<Integer, HoldSolver> solvers = new ConcurrentHashMap<>();

    @Override
    public DiceStudy study(DiceState state) {
        return new DiceStudy(state, solvers.computeIfAbsent(state.variant().dice(), HoldSolver::new));
    }

    @Override
    public List<Habit> habits() {
        return List.of(DiceHabit.values());
    }

    @Override
    public List<Hint> given(DiceState state) {
        if (!state.hinted()) {
            return List.of();
        }
        DiceStudy study = study(state);
        Hold best = state.hold(study.best());
        return List.of(Hint.of(Message.of(
                "dice.hint", state.describe(best.move()), Math.round(study.worth(best)), new KeysToPress(best))));
    }

    @Override
    public Result<Message> offer(DiceState state) {
        return Result.accept(Message.of("dice.offer"));
    }
}
