package hunch.games.dice;

import hunch.core.Advice;
import hunch.core.Coach;
import hunch.core.Estimate;
import hunch.core.Lesson;
import hunch.core.Measure;
import hunch.core.Message;
import hunch.core.Tutor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The exact coach of Dice. Its methods take turns, because a solver remembers what it has worked out. */
public final class DiceCoach implements Coach<DiceState> {
    private final Map<Integer, HoldSolver> solvers = new HashMap<>();

    @Override
    public Measure measure(DiceState state) {
        return Measure.POINTS;
    }

    @Override
    public Estimate value(DiceState state) {
        return valueOf(state, bestMove(state));
    }

    @Override
    public synchronized Estimate valueOf(DiceState state, String move) {
        double turnPar = solver(state).expected(state.variant().throwsPerTurn());
        if (!state.choosing()) {
            return Estimate.exactly(state.points() + state.turnsLeft() * turnPar);
        }
        Hold hold = Hold.ofMove(move, state.variant().dice()).orElseThrow();
        return Estimate.exactly(state.points() + turnValue(state, hold) + (state.turnsLeft() - 1) * turnPar);
    }

    @Override
    public String bestMove(DiceState state) {
        return state.choosing() ? bestHold(state).move() : DiceRules.THROW;
    }

    @Override
    public List<Lesson<DiceState>> lessons() {
        return List.of(HoldExercise.lesson());
    }

    @Override
    public boolean isForced(DiceState state) {
        return !state.choosing();
    }

    @Override
    public List<Advice> hints(DiceState state) {
        return hintTexts(state).stream().map(Advice::of).toList();
    }

    private List<Message> hintTexts(DiceState state) {
        if (!state.advised()) {
            return List.of();
        }
        Hold best = bestHold(state);
        Message advice = DiceNarrator.describe(best, state.showing().orElseThrow());
        return List.of(Message.of("dice.hint", advice, turnValue(state, best)));
    }

    @Override
    public Tutor<DiceState> tutor() {
        return new DiceTutor(this::turnValue);
    }

    private synchronized Hold bestHold(DiceState state) {
        return solver(state).best(state.showing().orElseThrow(), state.throwsLeft());
    }

    private synchronized double turnValue(DiceState state, Hold hold) {
        return solver(state).expected(state.showing().orElseThrow(), hold, state.throwsLeft());
    }

    private HoldSolver solver(DiceState state) {
        return solvers.computeIfAbsent(state.variant().dice(), HoldSolver::new);
    }
}
