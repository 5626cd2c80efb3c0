package hunch.games.guess;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.coach.Estimate;
import hunch.coach.Evidence;
import hunch.coach.Measure;
import hunch.coach.Split;
import hunch.coach.Study;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The exact study of a position in Number Guessing. It explains a guess by the numbers that it leaves on each side. */
record GuessStudy(GuessState state) implements Study {
    private static final int MOST_LISTED = 8;

    /**
     * Measures Easy in guesses, and Medium and Hard by the chance to win, since even best play loses most rounds there.
     */
    @Override
    public Measure measure() {
        return state.difficulty() == Difficulty.EASY ? Measure.GUESSES : Measure.CHANCE;
    }

    @Override
    public Estimate value() {
        int possible = state.possible().size();
        if (measure() == Measure.CHANCE) {
            return Estimate.exactly(
                    state.solved() ? 1 : (double) Halving.winnable(possible, state.chancesLeft()) / possible);
        }
        double further = state.solved() ? 0 : (double) Halving.totalAttempts(possible) / possible;
        return Estimate.exactly(state.attempts().size() + further);
    }

    @Override
    public Estimate valueOf(String move) {
        if (measure() == Measure.CHANCE) {
            return chanceToWin(move);
        }
        Cut cut = Cut.of(state, move);
        double further = Halving.totalAttempts(cut.below()) + Halving.totalAttempts(cut.above());
        return Estimate.exactly(state.attempts().size() + 1 + further / cut.all());
    }

    @Override
    public Estimate chanceToWin(String move) {
        Cut cut = Cut.of(state, move);
        int chances = state.chancesLeft() - 1;
        double won = cut.hit() + Halving.winnable(cut.below(), chances) + Halving.winnable(cut.above(), chances);
        return Estimate.exactly(won / cut.all());
    }

    @Override
    public String best() {
        return Integer.toString(Halving.middle(state.possible()));
    }

    @Override
    public OptionalInt possibilities() {
        return OptionalInt.of(state.possible().size());
    }

    @Override
    public Split split(String move) {
        Cut cut = Cut.of(state, move);
        return new Split(List.of(
                new Split.Group(Answer.LESS.message(), cut.below(), false),
                new Split.Group(Answer.RIGHT.message(), cut.hit(), true),
                new Split.Group(Answer.GREATER.message(), cut.above(), false)));
    }

    @Override
    public Optional<ShownHabit> habitShownBy(String move, String better) {
        Cut cut = Cut.of(state, move);
        return Arrays.stream(GuessHabit.values())
                .filter(habit -> habit.shows(state, cut, Cut.of(state, better)))
                .findFirst()
                .map(habit -> new ShownHabit(habit, () -> switch (habit) {
                    case OUT_OF_RANGE -> overlookedAnswer(cut.guess());
                    case IGNORED_HINT -> Evidence.of(overlookedFact(cut.guess()));
                    case OFF_MIDDLE -> Evidence.of(worstCase(cut, Cut.of(state, better)));
                }));
    }

    private Evidence overlookedAnswer(int guess) {
        Attempt attempt = state.attempts().stream()
                .filter(earlier -> !earlier.fits(guess))
                .findFirst()
                .orElseThrow();
        int row = state.attempts().indexOf(attempt) + 1;
        String key = attempt.answer() == Answer.LESS ? "why.number.known.less" : "why.number.known.greater";
        return Evidence.citing(row, Message.of(key, row, attempt.guess()));
    }

    private Message overlookedFact(int guess) {
        NumberFact fact = state.facts().stream()
                .filter(told -> !told.fits(guess))
                .findFirst()
                .orElseThrow();
        return Message.of("why.number.fact", fact.message());
    }

    @Override
    public Optional<Message> compare(String move, String better) {
        Cut played = Cut.of(state, move);
        Cut middle = Cut.of(state, better);
        return played.larger() > middle.larger() ? Optional.of(worstCase(played, middle)) : Optional.empty();
    }

    @Override
    public boolean followsMethod(String move) {
        Cut cut = Cut.of(state, move);
        return cut.hit() == 1 && cut.larger() == cut.all() / 2;
    }

    @Override
    public Message merit(String move) {
        Cut cut = Cut.of(state, move);
        if (cut.all() == 1 && cut.hit() == 1) {
            return Message.of("why.number.only");
        }
        if (state.chancesLeft() == 1) {
            return Message.of("why.last-chance", cut.all());
        }
        boolean asGood = measure() == Measure.CHANCE
                && !followsMethod(move)
                && chanceToWin(move).amount() >= value().amount();
        return asGood ? Message.of("why.number.as-good") : Message.of("why.number.leaves", cut.larger(), cut.all());
    }

    private static Message worstCase(Cut played, Cut middle) {
        return Message.of("why.number.middle", played.larger(), middle.larger());
    }

    @Override
    public List<Message> known() {
        List<Integer> possible = state.possible();
        List<Integer> range = state.openRange();
        List<Message> known = new ArrayList<>();
        known.add(
                possible.size() <= MOST_LISTED
                        ? Message.of("why.known.numbers", possible)
                        : Message.of("why.known.range", range.get(0), Lists.last(range)));
        state.facts().forEach(fact -> known.add(fact.message()));
        return known;
    }
}
