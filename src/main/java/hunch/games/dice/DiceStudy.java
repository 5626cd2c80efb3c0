package hunch.games.dice;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.coach.Estimate;
import hunch.coach.Evidence;
import hunch.coach.Measure;
import hunch.coach.Study;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The exact study of a Dice position. It explains a hold by the faces hoped for and the turn's expected points. */
record DiceStudy(DiceState state, HoldSolver solver) implements Study {
    private static final int OPTIONS_SHOWN = 3;

    @Override
    public Measure measure() {
        return Measure.POINTS;
    }

    @Override
    public Estimate value() {
        return valueOf(best());
    }

    @Override
    public Estimate valueOf(String move) {
        double turnPar = solver.expected(state.variant().throwsPerTurn());
        return Estimate.exactly(
                state.choosing()
                        ? state.score() + worth(state.hold(move)) + (state.turnsLeft() - 1) * turnPar
                        : state.score() + state.turnsLeft() * turnPar);
    }

    /** Returns the expected points of the current turn after {@code hold}. */
    double worth(Hold hold) {
        return solver.expected(showing(), hold, state.throwsLeft());
    }

    @Override
    public String best() {
        return state.choosing() ? solver.best(showing(), state.throwsLeft()).move() : DiceState.THROW;
    }

    @Override
    public boolean isForced() {
        return !state.choosing();
    }

    @Override
    public Stream<List<String>> changesTo(String move) {
        int dice = state.variant().dice();
        int played = state.hold(move).places();
        return IntStream.rangeClosed(1, dice)
                .mapToObj(changes -> IntStream.rangeClosed(0, Hold.all(dice).places())
                        .filter(places -> Integer.bitCount(places ^ played) == changes)
                        .mapToObj(places -> new Hold(places).move())
                        .toList());
    }

    @Override
    public boolean followsMethod(String move) {
        return state.choosing()
                && state.hold(move)
                        .from(showing())
                        .equals(HoldMethod.hold(showing(), state.throwsLeft()).from(showing()));
    }

    @Override
    public Optional<ShownHabit> habitShownBy(String move, String better) {
        Throw held = state.hold(move).from(showing());
        Throw heldBetter = state.hold(better).from(showing());
        return Arrays.stream(DiceHabit.values())
                .flatMap(habit -> habit.shownAt(showing(), held, heldBetter, state.throwsLeft()).stream()
                        .mapToObj(face -> new ShownHabit(
                                habit, () -> Evidence.of(HoldWording.reason(habit, face, showing(), held)))))
                .findFirst();
    }

    @Override
    public Optional<Message> compare(String move, String better) {
        return Optional.of(HoldWording.compare(
                state.hold(move).from(showing()), state.hold(better).from(showing())));
    }

    @Override
    public Message merit(String move) {
        return HoldWording.merit(showing(), state.hold(move).from(showing()));
    }

    @Override
    public List<Message> known() {
        return state.choosing()
                ? List.of(Message.of("why.known.dice", showing(), showing().points(), state.throwsLeft()))
                : List.of();
    }

    @Override
    public List<Option> options(String move) {
        if (!state.choosing()) {
            return List.of();
        }
        Hold played = state.hold(move);
        // Dice of one face are alike, so one hold stands for all that keep the same faces.
        Map<Throw, Hold> byFaces = new LinkedHashMap<>(Map.of(played.from(showing()), played));
        for (int places = Hold.all(state.variant().dice()).places(); places >= 0; places--) {
            byFaces.putIfAbsent(new Hold(places).from(showing()), new Hold(places));
        }
        List<Hold> best = byFaces.values().stream()
                .sorted(Comparator.comparingDouble(hold -> -worth(hold)))
                .limit(OPTIONS_SHOWN)
                .toList();
        return (best.contains(played) ? best : Lists.plus(best, played))
                .stream().map(this::option).toList();
    }

    private Option option(Hold hold) {
        Throw held = hold.from(showing());
        int thrown = state.variant().dice() - held.faces().size();
        if (thrown == 0) {
            return new Option(
                    hold.move(), Message.of("why.dice.all"), worth(hold), Message.of("why.hope.none", held.points()));
        }
        if (held.faces().isEmpty()) {
            return new Option(hold.move(), Message.of("why.dice.nothing"), worth(hold), Message.of("why.hope.fresh"));
        }
        return new Option(hold.move(), Message.of("why.dice.hold", held), worth(hold), HoldWording.hope(held, thrown));
    }

    private Throw showing() {
        return state.showing().orElseThrow();
    }
}
