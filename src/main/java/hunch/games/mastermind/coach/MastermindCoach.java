package hunch.games.mastermind.coach;

import hunch.core.Advice;
import hunch.core.Coach;
import hunch.core.Codebreaker;
import hunch.core.Estimate;
import hunch.core.Lesson;
import hunch.core.Measure;
import hunch.core.Tutor;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.Objection;
import hunch.games.mastermind.lessons.MastermindLessons;
import hunch.games.mastermind.solver.Prospect;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Coaches Mastermind in guesses. Making one costs nothing and loads no solver, so it can be done at start-up. */
public final class MastermindCoach implements Coach<MastermindState> {
    private @Nullable Adviser adviser;

    @Override
    public Measure measure(MastermindState state) {
        return Measure.GUESSES;
    }

    @Override
    public Estimate value(MastermindState state) {
        return withThoseUsed(
                state, state.solved() ? Estimate.exactly(0) : adviser().guessesNeeded(Situation.of(state)));
    }

    @Override
    public Estimate valueOf(MastermindState state, String move) {
        return withThoseUsed(state, prospectOf(state, move).guesses());
    }

    @Override
    public String bestMove(MastermindState state) {
        return adviser().best(Situation.of(state)).guess().digits();
    }

    @Override
    public Estimate chanceToWin(MastermindState state, String move) {
        return prospectOf(state, move).chance();
    }

    @Override
    public OptionalInt possibilities(MastermindState state) {
        return OptionalInt.of(adviser().possibilities(Situation.of(state)));
    }

    @Override
    public Tutor<MastermindState> tutor() {
        return new MastermindTutor(adviser());
    }

    @Override
    public List<Advice> hints(MastermindState state) {
        return new MastermindHints(adviser()).given(state);
    }

    @Override
    public Optional<Advice> warning(MastermindState state, String move) {
        return state.board()
                .code(move)
                .value()
                .flatMap(guess -> Objection.to(guess, state.clues()))
                .map(MastermindHints::warning);
    }

    @Override
    public List<Lesson<MastermindState>> lessons() {
        return MastermindLessons.all();
    }

    @Override
    public Optional<Codebreaker> codebreaker(String variant) {
        return Optional.of(new MastermindBreaker(Board.of(variant), adviser()));
    }

    private Prospect prospectOf(MastermindState state, String move) {
        return adviser()
                .prospectOf(Situation.of(state), state.board().code(move).orElseThrow());
    }

    private static Estimate withThoseUsed(MastermindState state, Estimate further) {
        return new Estimate(state.clues().size() + further.amount(), further.exact());
    }

    private synchronized Adviser adviser() {
        if (adviser == null) {
            adviser = new Adviser();
        }
        return adviser;
    }
}
