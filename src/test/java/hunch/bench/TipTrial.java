package hunch.bench;

import hunch.base.SeededRandom;
import hunch.coach.Measure;
import hunch.core.Game;
import hunch.core.Moves;
import hunch.core.State;
import hunch.games.dice.DiceGame;
import hunch.games.dice.DiceState;
import hunch.games.dice.HoldTruth;
import hunch.games.guess.GuessGame;
import hunch.games.guess.GuessState;
import hunch.games.guess.NumberTruth;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.coach.CodeTruth;
import hunch.games.mastermind.coach.MastermindGame;
import hunch.review.Players;
import hunch.review.Truth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The trial of one tip. A player draws each move from some choices, and half of the time from those that break the tip.
 * Then the same player obeys the tip: a move that breaks it gives way to the nearest choice that does not.
 */
record TipTrial<S extends State<S>, T extends Truth>(
        Game<S> game, String variant, String habit, Function<S, T> truthOf, BiFunction<S, T, List<String>> choices) {
    private static final int ROUNDS = 3_000;

    /** Returns a trial for every habit of the three games. */
    static Stream<TipTrial<?, ?>> all() {
        return Stream.<Stream<TipTrial<?, ?>>>of(
                        trials(GuessGame.create(), "easy", NumberTruth::new, TipTrial::numbers),
                        trials(MastermindGame.create(), "classic", CodeTruth::new, TipTrial::codes),
                        trials(DiceGame.create(), "5-hold", HoldTruth::new, habit -> TipTrial::holdsNearTheMethod))
                .flatMap(Function.identity());
    }

    private static <S extends State<S>, T extends Truth> Stream<TipTrial<?, ?>> trials(
            Game<S> game,
            String variant,
            Function<S, T> truthOf,
            Function<String, BiFunction<S, T, List<String>>> choicesFor) {
        return game.coach().orElseThrow().habits().stream()
                .map(habit -> new TipTrial<>(game, variant, habit.id(), truthOf, choicesFor.apply(habit.id())));
    }

    private static BiFunction<GuessState, NumberTruth, List<String>> numbers(String habit) {
        return switch (habit) {
            case "out-of-range" -> (state, truth) -> truth.moves();
            case "ignored-hint" -> (state, truth) -> state.facts().isEmpty() ? List.of(Moves.HINT) : truth.inRange();
            default -> (state, truth) -> truth.inRange();
        };
    }

    private static BiFunction<MastermindState, CodeTruth, List<String>> codes(String habit) {
        return switch (habit) {
            case "missed-last", "ruled-out", "asked-known" -> (state, truth) -> truth.fittingTheLastRow();
            case "reshuffled" ->
                (state, truth) -> Stream.concat(
                                truth.fittingEveryRow().stream(),
                                truth.moves().stream()
                                        .filter(move -> truth.breaks(habit, move))
                                        .limit(1))
                        .toList();
            default -> (state, truth) -> truth.fittingEveryRow();
        };
    }

    /** Lists the holds that differ from the method's in at most two dice. */
    private static List<String> holdsNearTheMethod(DiceState state, HoldTruth truth) {
        List<String> moves = truth.moves();
        return moves.stream()
                .filter(truth::followsMethod)
                .findFirst()
                .map(method -> moves.stream()
                        .filter(move -> truth.changes(move, method) <= 2)
                        .toList())
                .orElse(moves);
    }

    void run(Report report) {
        Measure measure = game.coach()
                .orElseThrow()
                .study(game.variants().find(variant).orElseThrow().example())
                .measure();
        double[] before = results(measure, false);
        double[] after = results(measure, true);
        report.gain(
                "%s %s, %s: mean result before and after the tip".formatted(game.id(), variant, habit),
                mean(before),
                mean(after),
                measure.gain(mean(before), mean(after)),
                2 * Math.sqrt((variance(before) + variance(after)) / ROUNDS));
    }

    /** Returns the points or the guesses of each round. A loss counts as one guess more than the limit. */
    private double[] results(Measure measure, boolean obeys) {
        return Players.rounds(game, variant, ROUNDS, (state, random) -> move(state, random, obeys))
                .mapToDouble(replay -> measure == Measure.POINTS
                        ? replay.outcome().orElseThrow().score()
                        : replay.playIndexes().size()
                                + (replay.outcome().orElseThrow().won() ? 0 : 1))
                .toArray();
    }

    private String move(S state, SeededRandom random, boolean obeys) {
        T truth = truthOf.apply(state);
        List<String> moves = new ArrayList<>(choices.apply(state, truth));
        if (moves.size() == 1) {
            return moves.get(0);
        }
        Collections.shuffle(moves, new Random(random.nextLong()));
        Predicate<String> breaks = move -> truth.breaks(habit, move);
        String drawn = random.below(2) == 0
                ? moves.get(0)
                : moves.stream().filter(breaks).findFirst().orElse(moves.get(0));
        if (!obeys || !breaks.test(drawn)) {
            return drawn;
        }
        Function<List<String>, Optional<String>> nearest = among ->
                among.stream().filter(breaks.negate()).min(Comparator.comparingInt(move -> truth.changes(drawn, move)));
        return nearest.apply(moves).or(() -> nearest.apply(truth.moves())).orElse(drawn);
    }

    private static double mean(double[] results) {
        return Arrays.stream(results).average().orElseThrow();
    }

    private static double variance(double[] results) {
        double mean = mean(results);
        return Arrays.stream(results)
                        .map(result -> (result - mean) * (result - mean))
                        .sum()
                / (results.length - 1);
    }
}
