package hunch.bench;

import hunch.base.SeededRandom;
import hunch.core.Game;
import hunch.core.State;
import hunch.games.dice.DiceGame;
import hunch.games.dice.DiceState;
import hunch.games.dice.Hold;
import hunch.games.dice.HoldTruth;
import hunch.games.guess.GuessGame;
import hunch.games.guess.GuessState;
import hunch.games.guess.NumberTruth;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.coach.CodeTruth;
import hunch.games.mastermind.coach.MastermindGame;
import hunch.review.PlayedMove;
import hunch.review.Players;
import hunch.review.Review;
import hunch.review.Reviewer;
import hunch.review.Square;
import hunch.review.Truth;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures the coach's advice on simulated players. The rounds are seeded, so every machine gives the same figures. */
final class CoachPart {
    private static final int ROUNDS = 300;

    private final Report report;

    CoachPart(Report report) {
        this.report = report;
    }

    void run() {
        Game<GuessState> guess = GuessGame.create();
        Game<MastermindState> mastermind = MastermindGame.create();
        Game<DiceState> dice = DiceGame.create();
        for (String difficulty : List.of("easy", "medium", "hard")) {
            methodMarkedDown(guess, difficulty, NumberTruth::new);
        }
        methodMarkedDown(mastermind, "classic", CodeTruth::new);
        methodMarkedDown(dice, "5-hold", HoldTruth::new);

        tipsGiven(guess, "easy", "any number in range", state -> new NumberTruth(state).inRange());
        tipsGiven(
                mastermind,
                "classic",
                "any code that fits the last row",
                state -> new CodeTruth(state).fittingTheLastRow());
        tipsGiven(
                mastermind, "classic", "any code that fits every row", state -> new CodeTruth(state).fittingEveryRow());
        tipsGiven(dice, "5-hold", "any hold", state -> new HoldTruth(state).moves());
        tipsGiven(dice, "5-hold", "the dice that score", CoachPart::scoringDice);

        TipTrial.all().forEach(trial -> trial.run(report));
    }

    private <S extends State<S>> void methodMarkedDown(Game<S> game, String variant, Function<S, Truth> truthOf) {
        long markedDown = reviews(game, variant, Players.byMethod(truthOf))
                .filter(review -> review.squares().stream().anyMatch(square -> square != Square.GREEN))
                .count();
        report.note(
                "%s %s: rounds by the method with a square that is not green".formatted(game.id(), variant),
                100.0 * markedDown / ROUNDS,
                Report.Unit.PERCENT);
    }

    private <S extends State<S>> void tipsGiven(
            Game<S> game, String variant, String player, Function<S, List<String>> choices) {
        double share = reviews(game, variant, Players.among(choices))
                .flatMap(review -> review.moves().stream())
                .map(PlayedMove::graded)
                .filter(move -> !move.wellChosen())
                .mapToInt(move -> move.habit().isPresent() ? 100 : 0)
                .average()
                .orElseThrow();
        report.note(
                "%s %s, playing %s: costly moves with a tip".formatted(game.id(), variant, player),
                share,
                Report.Unit.PERCENT);
    }

    private static <S extends State<S>> Stream<Review> reviews(
            Game<S> game, String variant, BiFunction<S, SeededRandom, String> player) {
        return Players.rounds(game, variant, ROUNDS, player)
                .map(replay -> new Reviewer<>(game, replay).review(share -> {}));
    }

    private static List<String> scoringDice(DiceState state) {
        if (!state.choosing()) {
            return List.of(DiceState.THROW);
        }
        int places = IntStream.range(0, state.variant().dice())
                .filter(state.showing().orElseThrow()::scores)
                .map(place -> 1 << place)
                .sum();
        return List.of(new Hold(places).move());
    }
}
