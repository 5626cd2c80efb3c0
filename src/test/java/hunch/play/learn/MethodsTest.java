package hunch.play.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.base.Lists;
import hunch.core.Game;
import hunch.core.Replay;
import hunch.core.State;
import hunch.games.dice.HoldSolver;
import hunch.games.dice.HoldTruth;
import hunch.games.dice.Throw;
import hunch.games.guess.GuessGame;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.proof.Positions;
import hunch.text.Language;
import hunch.text.Translator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays the methods that the lessons teach, and checks the figures that the lessons give for them. */
class MethodsTest {

    private static String takeaway(String lesson) {
        return Translator.of(Language.EN).say("lesson." + lesson + ".takeaway");
    }

    /** The guesses to expect when each is drawn evenly from those that follow the method. */
    private static double guessesByMethod(List<Code> possible, List<Code> guesses, Map<List<Code>, Double> known) {
        double sum = 0;
        for (Code guess : guesses) {
            for (List<Code> group : possible.stream()
                    .filter(code -> !code.equals(guess))
                    .collect(Collectors.groupingBy(code -> code.answer(guess)))
                    .values()) {
                if (!known.containsKey(group)) {
                    int most = group.stream().mapToInt(Code::colourCount).max().orElseThrow();
                    known.put(
                            group,
                            guessesByMethod(
                                    group,
                                    group.stream()
                                            .filter(code -> code.colourCount() == most)
                                            .toList(),
                                    known));
                }
                sum += group.size() * known.get(group);
            }
        }
        return 1 + sum / possible.size() / guesses.size();
    }

    @Test
    void mastermindsMethodIsWorthWhatItsLessonSays() {
        double guesses = guessesByMethod(Positions.codes(Board.CLASSIC), List.of(new Code("1123")), new HashMap<>());
        assertThat(takeaway("build")).contains("about four and a half guesses");
        assertThat(guesses).isCloseTo(4.5, within(0.1));
    }

    @Test
    void guessingTheMiddleMeetsPar() {
        int guesses = 0;
        int most = 0;
        for (int secret = 1; secret <= 100; secret++) {
            int before = guesses;
            int low = 1;
            int high = 100;
            int guess;
            do {
                guess = (low + high) / 2;
                guesses++;
                if (guess < secret) {
                    low = guess + 1;
                } else {
                    high = guess - 1;
                }
            } while (guess != secret);
            most = Math.max(most, guesses - before);
        }
        assertThat(takeaway("halve")).contains("about six guesses, and seven at most");
        assertThat(guesses / 100.0).isCloseTo(6, within(0.25));
        assertThat(most).isEqualTo(7);
        assertThat(par(GuessGame.create(), "easy")).isCloseTo(guesses / 100.0, within(1e-9));
    }

    private static <S extends State<S>> double par(Game<S> game, String variant) {
        return game.coach()
                .orElseThrow()
                .study(Replay.start(game.variants().find(variant).orElseThrow(), 1)
                        .state())
                .value()
                .amount();
    }

    /** Returns the points to expect by the method once the dice that are missing from {@code faces} are thrown. */
    private static double pointsByMethod(
            int dice, List<Integer> faces, int throwsLeft, Map<List<Object>, Double> known) {
        List<Object> position = List.of(faces.stream().sorted().toList(), throwsLeft);
        if (!known.containsKey(position)) {
            double points;
            if (faces.size() < dice) {
                points = IntStream.rangeClosed(1, 6)
                        .mapToDouble(face -> pointsByMethod(dice, Lists.plus(faces, face), throwsLeft, known))
                        .average()
                        .orElseThrow();
            } else if (throwsLeft == 1) {
                points = new Throw(faces).points();
            } else {
                points = pointsByMethod(
                        dice, HoldTruth.heldByMethod(new Throw(faces), throwsLeft - 1), throwsLeft - 1, known);
            }
            known.put(position, points);
        }
        return known.get(position);
    }

    @ParameterizedTest
    @CsvSource({"3, 1.26", "4, 1.67", "5, 0.54", "6, 0.55", "7, 0.51", "8, 0.53", "9, 0.58", "10, 0.64"})
    void theDiceMethodIsWithinTwoPercentOfPar(int dice, double percentBelow) {
        double points = pointsByMethod(dice, List.of(), 3, new HashMap<>());

        assertThat(takeaway("hold")).contains("within 2% of the best play");
        assertThat(100 * (1 - points / new HoldSolver(dice).expected(3)))
                .isCloseTo(percentBelow, within(0.005))
                .isLessThan(2);
    }
}
