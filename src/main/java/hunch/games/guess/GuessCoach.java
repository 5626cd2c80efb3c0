package hunch.games.guess;

import hunch.core.Advice;
import hunch.core.Coach;
import hunch.core.Codebreaker;
import hunch.core.Estimate;
import hunch.core.Lesson;
import hunch.core.Lists;
import hunch.core.Measure;
import hunch.core.Message;
import hunch.core.Tutor;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The exact coach of Number Guessing. */
public final class GuessCoach implements Coach<GuessState> {
    /** Even best play loses most rounds on Medium and Hard, so there the chance to win is what counts. */
    @Override
    public Measure measure(GuessState state) {
        return state.difficulty() == Difficulty.EASY ? Measure.GUESSES : Measure.CHANCE;
    }

    @Override
    public Estimate value(GuessState state) {
        int possible = state.possible().size();
        if (measure(state) == Measure.CHANCE) {
            return Estimate.exactly(
                    state.solved() ? 1 : (double) Halving.winnable(possible, state.chancesLeft()) / possible);
        }
        double further = state.solved() ? 0 : (double) Halving.totalAttempts(possible) / possible;
        return Estimate.exactly(state.attempts().size() + further);
    }

    @Override
    public Estimate valueOf(GuessState state, String move) {
        if (measure(state) == Measure.CHANCE) {
            return chanceToWin(state, move);
        }
        Cut cut = Cut.of(state, move);
        double further = Halving.totalAttempts(cut.below()) + Halving.totalAttempts(cut.above());
        return Estimate.exactly(state.attempts().size() + 1 + further / cut.all());
    }

    @Override
    public Estimate chanceToWin(GuessState state, String move) {
        Cut cut = Cut.of(state, move);
        int chances = state.chancesLeft() - 1;
        double won = cut.hit() + Halving.winnable(cut.below(), chances) + Halving.winnable(cut.above(), chances);
        return Estimate.exactly(won / cut.all());
    }

    @Override
    public String bestMove(GuessState state) {
        return Integer.toString(Halving.middle(state.possible()));
    }

    @Override
    public OptionalInt possibilities(GuessState state) {
        return OptionalInt.of(state.possible().size());
    }

    @Override
    public Tutor<GuessState> tutor() {
        return new GuessTutor();
    }

    @Override
    public List<Advice> hints(GuessState state) {
        return hintTexts(state).stream().map(Advice::of).toList();
    }

    private List<Message> hintTexts(GuessState state) {
        List<Message> facts = state.facts().stream().map(Fact::message).toList();
        return state.advised() ? Lists.plus(facts, Message.of("guess.hint.best", bestMove(state))) : facts;
    }

    @Override
    public List<Lesson<GuessState>> lessons() {
        return List.of(HalvingExercise.lesson());
    }

    @Override
    public Optional<Codebreaker> codebreaker(String variant) {
        return Optional.of(new NumberBreaker());
    }
}
