package hunch.games.guess;

import hunch.core.Coach;
import hunch.core.Codebreaker;
import hunch.core.Estimate;
import hunch.core.Lists;
import hunch.core.Measure;
import hunch.core.Message;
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
        Split split = Split.of(state, move);
        double further = Halving.totalAttempts(split.below()) + Halving.totalAttempts(split.above());
        return Estimate.exactly(state.attempts().size() + 1 + further / split.all());
    }

    @Override
    public Estimate chanceToWin(GuessState state, String move) {
        Split split = Split.of(state, move);
        int chances = state.chancesLeft() - 1;
        double won = split.hit() + Halving.winnable(split.below(), chances) + Halving.winnable(split.above(), chances);
        return Estimate.exactly(won / split.all());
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
    public Optional<Message> overlooked(GuessState state, String move) {
        int guess = GuessRules.number(move).orElseThrow();
        for (int i = 0; i < state.attempts().size(); i++) {
            Attempt attempt = state.attempts().get(i);
            if (!attempt.fits(guess)) {
                return Optional.of(Message.of(
                        "review.overlooked.answer",
                        i + 1,
                        attempt.guess(),
                        attempt.answer().message()));
            }
        }
        return state.facts().stream()
                .filter(fact -> !fact.fits(guess))
                .findFirst()
                .map(fact -> Message.of("review.overlooked.fact", fact.message()));
    }

    @Override
    public List<Message> hints(GuessState state) {
        List<Message> facts = state.facts().stream().map(Fact::message).toList();
        return state.advised() ? Lists.plus(facts, Message.of("guess.hint.best", bestMove(state))) : facts;
    }

    @Override
    public Optional<Codebreaker> codebreaker(String variant) {
        return Optional.of(new NumberBreaker());
    }

    /** How a guess divides the possible numbers. */
    private record Split(int below, int hit, int above) {
        static Split of(GuessState state, String move) {
            List<Integer> possible = state.possible();
            int guess = GuessRules.number(move).orElseThrow();
            int below = (int) possible.stream().filter(number -> number < guess).count();
            int hit = possible.contains(guess) ? 1 : 0;
            return new Split(below, hit, possible.size() - below - hit);
        }

        int all() {
            return below + hit + above;
        }
    }
}
