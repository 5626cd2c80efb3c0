package hunch.games.dice;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.coach.Estimate;
import hunch.coach.Evidence;
import hunch.coach.Measure;
import hunch.coach.Study;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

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
    public Optional<String> nearest(String move, double target) {
        int played = state.hold(move).places();
        return IntStream.rangeClosed(0, Hold.all(state.variant().dice()).places())
                .mapToObj(Hold::new)
                .filter(hold -> valueOf(hold.move()).amount() >= target)
                .min(Comparator.comparingInt((Hold hold) -> Integer.bitCount(hold.places() ^ played))
                        .thenComparingDouble(hold -> -worth(hold)))
                .map(Hold::move);
    }

    @Override
    public Message change(String move, String better) {
        return state.describe(better);
    }

    @Override
    public boolean followsMethod(String move) {
        return state.choosing()
                && state.hold(move).from(showing()).equals(methodHold().from(showing()));
    }

    @Override
    public Optional<String> byTheMethod(String move) {
        return Optional.of(methodHold())
                .filter(hold -> worth(hold) > worth(state.hold(move)))
                .map(Hold::move);
    }

    private Hold methodHold() {
        return HoldMethod.hold(showing(), state.throwsLeft());
    }

    @Override
    public Optional<ShownHabit> habitShownBy(String move, String better) {
        Throw held = state.hold(move).from(showing());
        Throw heldBetter = state.hold(better).from(showing());
        return Arrays.stream(DiceHabit.values())
                .flatMap(habit -> habit.face(showing(), held, heldBetter).stream()
                        .mapToObj(face -> new ShownHabit(habit, () -> Evidence.of(claim(habit, face, held)))))
                .findFirst();
    }

    private Message claim(DiceHabit habit, int face, Throw held) {
        Throw one = new Throw(List.of(face));
        Throw shown = new Throw(Collections.nCopies(showing().count(face), face));
        Throw kept = new Throw(Collections.nCopies(held.count(face), face));
        return switch (habit) {
            case STOPPED_EARLY -> Message.of("why.dice.stopped", held.points(), state.throwsLeft());
            case BROKE_SET ->
                Message.of(
                        "why.dice.broke",
                        shown,
                        shown.points(),
                        shown.faces().size() - kept.faces().size());
            case LOW_PAIR ->
                Message.of("why.dice.low", kept, kept.points(), kept.faces().size());
            case LONE_DIE -> Message.of("why.dice.lone", one, 2 * face);
            case DROPPED_HIGH -> Message.of("why.dice.high", one, 2 * face);
        };
    }

    @Override
    public List<Message> compare(String move, String other) {
        Option better = option(state.hold(other));
        return List.of(
                Message.of("why.dice.compare", better.label(), better.hope(), better.worth(), worth(state.hold(move))));
    }

    @Override
    public List<Message> merits(String move) {
        Option chosen = option(state.hold(move));
        return List.of(Message.of("why.dice.merit", chosen.label(), chosen.hope(), chosen.worth()));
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
        return new Option(hold.move(), Message.of("why.dice.hold", held), worth(hold), hopeOfMatching(held, thrown));
    }

    /**
     * Names the faces that would match {@code held}, with the chance of throwing one. The chance covers only the next
     * throw, so that a player can check it.
     */
    private static Message hopeOfMatching(Throw held, int thrown) {
        List<Integer> faces = held.faces().stream().distinct().toList();
        double miss = Math.pow(1 - (double) faces.size() / Throw.SIDES, thrown);
        long percent = miss == 0 ? 100 : Math.min(99, Math.round(100 * (1 - miss)));
        Message chance = Message.of("percent", percent);
        return switch (faces.size()) {
            case 1 -> Message.of("why.hope.one", faces.get(0), chance);
            case 2 -> Message.of("why.hope.two", faces.get(0), faces.get(1), chance);
            default -> Message.of("why.hope.any", chance);
        };
    }

    private Throw showing() {
        return state.showing().orElseThrow();
    }
}
