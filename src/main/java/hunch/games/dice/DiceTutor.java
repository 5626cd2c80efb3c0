package hunch.games.dice;

import hunch.core.Habit;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.Tutor;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleBiFunction;

/** Explains a hold by the dice that it keeps, what they hope for, and the points that the turn then averages. */
final class DiceTutor implements Tutor<DiceState> {
    private static final int OPTIONS_SHOWN = 3;

    private record Lapse(DiceHabit habit, int face) {}

    /** The points that the turn averages after a hold. */
    private final ToDoubleBiFunction<DiceState, Hold> worth;

    DiceTutor(ToDoubleBiFunction<DiceState, Hold> worth) {
        this.worth = worth;
    }

    @Override
    public List<Habit> habits() {
        return List.of(DiceHabit.values());
    }

    @Override
    public Optional<Habit> habit(DiceState state, String move, String best) {
        return lapse(state, move, best).map(Lapse::habit);
    }

    private static Optional<Lapse> lapse(DiceState state, String move, String best) {
        return Arrays.stream(DiceHabit.values())
                .flatMap(habit -> habit.face(showing(state), held(state, move), held(state, best)).stream()
                        .mapToObj(face -> new Lapse(habit, face)))
                .findFirst();
    }

    @Override
    public Evidence evidence(DiceState state, String move, String best) {
        return lapse(state, move, best)
                .map(lapse -> Evidence.of(claim(lapse, state, held(state, move))))
                .orElse(Evidence.NONE);
    }

    private static Message claim(Lapse lapse, DiceState state, Throw held) {
        int face = lapse.face();
        Throw one = new Throw(List.of(face));
        Throw shown = new Throw(Collections.nCopies(showing(state).count(face), face));
        Throw kept = new Throw(Collections.nCopies(held.count(face), face));
        return switch (lapse.habit()) {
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
    public List<Message> compare(DiceState state, String move, String best) {
        Option better = option(state, hold(state, best));
        return List.of(Message.of(
                "why.dice.compare",
                better.label(),
                better.hope(),
                better.worth(),
                worth.applyAsDouble(state, hold(state, move))));
    }

    @Override
    public List<Message> merits(DiceState state, String move) {
        Option chosen = option(state, hold(state, move));
        return List.of(Message.of("why.dice.merit", chosen.label(), chosen.hope(), chosen.worth()));
    }

    @Override
    public List<Message> known(DiceState state) {
        return state.choosing()
                ? List.of(Message.of(
                        "why.known.dice", showing(state), showing(state).points(), state.throwsLeft()))
                : List.of();
    }

    @Override
    public List<Option> options(DiceState state, String move) {
        if (!state.choosing()) {
            return List.of();
        }
        Hold played = hold(state, move);
        // Dice of one face are alike, so one hold stands for all that keep the same faces.
        Map<Throw, Hold> byFaces = new LinkedHashMap<>(Map.of(played.from(showing(state)), played));
        for (int places = Hold.all(state.variant().dice()).places(); places >= 0; places--) {
            byFaces.putIfAbsent(new Hold(places).from(showing(state)), new Hold(places));
        }
        List<Hold> best = byFaces.values().stream()
                .sorted(Comparator.comparingDouble(hold -> -worth.applyAsDouble(state, hold)))
                .limit(OPTIONS_SHOWN)
                .toList();
        return (best.contains(played) ? best : Lists.plus(best, played))
                .stream().map(hold -> option(state, hold)).toList();
    }

    private Option option(DiceState state, Hold hold) {
        Throw held = hold.from(showing(state));
        int thrown = state.variant().dice() - held.faces().size();
        double points = worth.applyAsDouble(state, hold);
        if (thrown == 0) {
            return new Option(
                    hold.move(), Message.of("why.dice.all"), points, Message.of("why.hope.none", held.points()));
        }
        if (held.faces().isEmpty()) {
            return new Option(hold.move(), Message.of("why.dice.nothing"), points, Message.of("why.hope.fresh"));
        }
        return new Option(hold.move(), Message.of("why.dice.hold", held), points, hopeOfMatching(held, thrown));
    }

    /** The chance is that of the next throw alone, which a player can work out. */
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

    private static Throw showing(DiceState state) {
        return state.showing().orElseThrow();
    }

    private static Hold hold(DiceState state, String move) {
        return Hold.ofMove(move, state.variant().dice()).orElseThrow();
    }

    private static Throw held(DiceState state, String move) {
        return hold(state, move).from(showing(state));
    }
}
