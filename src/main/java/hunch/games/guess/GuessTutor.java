package hunch.games.guess;

import hunch.core.Habit;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.Split;
import hunch.core.Tutor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Explains a guess by the numbers that it leaves on either side. */
final class GuessTutor implements Tutor<GuessState> {
    private static final int MOST_LISTED = 8;

    @Override
    public List<Habit> habits() {
        return List.of(GuessHabit.values());
    }

    @Override
    public Optional<Habit> habit(GuessState state, String move, String best) {
        return shown(state, move, best).map(Habit.class::cast);
    }

    private static Optional<GuessHabit> shown(GuessState state, String move, String best) {
        return Arrays.stream(GuessHabit.values())
                .filter(habit -> habit.shows(state, Cut.of(state, move), Cut.of(state, best)))
                .findFirst();
    }

    @Override
    public Evidence evidence(GuessState state, String move, String best) {
        Cut cut = Cut.of(state, move);
        return shown(state, move, best)
                .map(habit -> switch (habit) {
                    case OUT_OF_RANGE -> overlookedAnswer(state, cut.guess());
                    case IGNORED_HINT -> Evidence.of(overlookedFact(state, cut.guess()));
                    case OFF_MIDDLE -> Evidence.of(sides(cut));
                })
                .orElse(Evidence.NONE);
    }

    private static Evidence overlookedAnswer(GuessState state, int guess) {
        Attempt attempt = state.attempts().stream()
                .filter(earlier -> !earlier.fits(guess))
                .findFirst()
                .orElseThrow();
        int row = state.attempts().indexOf(attempt) + 1;
        String key = attempt.answer() == Answer.LESS ? "why.number.known.less" : "why.number.known.greater";
        return Evidence.citing(row, Message.of(key, row, attempt.guess(), guess));
    }

    private static Message overlookedFact(GuessState state, int guess) {
        Fact fact = state.facts().stream()
                .filter(told -> !told.fits(guess))
                .findFirst()
                .orElseThrow();
        return Message.of("why.number.fact", fact.message(), guess);
    }

    @Override
    public List<Message> compare(GuessState state, String move, String best) {
        Cut played = Cut.of(state, move);
        Cut middle = Cut.of(state, best);
        if (played.all() == 1) {
            return List.of(Message.of("why.number.only", middle.guess()));
        }
        if (state.chancesLeft() == 1 || played.all() == 2 || played.larger() <= middle.larger()) {
            return played.hit() == 0 ? List.of(Message.of("why.could-win", middle.guess(), played.all())) : List.of();
        }
        return List.of(Message.of("why.number.middle", middle.guess(), middle.larger(), played.larger()));
    }

    @Override
    public List<Message> merits(GuessState state, String move) {
        Cut cut = Cut.of(state, move);
        if (cut.all() == 1) {
            return List.of(Message.of("why.number.only", state.possible().get(0)));
        }
        if (state.chancesLeft() == 1) {
            return List.of(Message.of("why.last-chance", cut.all()));
        }
        return cut.larger() > cut.all() / 2
                ? List.of(sides(cut), Message.of("why.number.as-good"))
                : List.of(sides(cut));
    }

    private static Message sides(Cut cut) {
        return Message.of("why.number.sides", cut.all(), cut.guess(), cut.below(), cut.above());
    }

    @Override
    public List<Message> known(GuessState state) {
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

    @Override
    public Split split(GuessState state, String move) {
        Cut cut = Cut.of(state, move);
        return new Split(List.of(
                new Split.Group(Answer.LESS.message(), cut.below(), false),
                new Split.Group(Answer.RIGHT.message(), cut.hit(), true),
                new Split.Group(Answer.GREATER.message(), cut.above(), false)));
    }
}
