package hunch.play.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.base.Lists;
import hunch.coach.Coach;
import hunch.coach.Exercise;
import hunch.core.Game;
import hunch.core.Replay;
import hunch.core.State;
import hunch.games.dice.DiceGame;
import hunch.games.dice.DiceState;
import hunch.games.dice.DiceVariant;
import hunch.games.dice.Hold;
import hunch.games.dice.HoldSolver;
import hunch.games.dice.Throw;
import hunch.games.guess.GuessGame;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.proof.Positions;
import hunch.review.GradedMove;
import hunch.review.MoveReport;
import hunch.text.Language;
import hunch.text.Translator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Plays the methods that the lessons teach, and checks the figures that the lessons give for them. */
class MethodsTest {

    private static String takeaway(String lesson) {
        return Translator.of(Language.EN).say("lesson." + lesson + ".takeaway");
    }

    private static String rounded(double figure, int decimals) {
        return String.format(Locale.ROOT, "%." + decimals + "f", figure);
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
        assertThat(takeaway("build")).contains("takes " + rounded(guesses, 2) + " guesses on average");
    }

    @Test
    void guessingTheMiddleMeetsPar() {
        int guesses = 0;
        for (int secret = 1; secret <= 100; secret++) {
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
        }
        assertThat(takeaway("halve")).contains("takes " + rounded(guesses / 100.0, 2) + " guesses on average");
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

    /** The three lines of the dice lesson. */
    private static List<Integer> heldByMethod(List<Integer> faces, int throwsLeft) {
        Throw showing = new Throw(faces);
        if (faces.stream().allMatch(face -> face >= 3 && showing.count(face) >= 2)) {
            return faces;
        }
        int lowest = throwsLeft == 2 ? 4 : 3;
        List<Integer> held = new ArrayList<>(faces.stream()
                .filter(face -> face >= lowest && showing.count(face) >= 2)
                .toList());
        if (throwsLeft == 1 && !held.isEmpty() && showing.count(2) >= 2) {
            held.addAll(Collections.nCopies(showing.count(2), 2));
        }
        Stream.of(6, 5)
                .filter(face -> showing.count(face) == 1)
                .limit(Math.max(0, 3 - held.size()))
                .forEach(held::add);
        return held;
    }

    /** The points to expect when the dice that are missing from these are thrown. */
    private static double pointsByMethod(List<Integer> faces, int throwsLeft, Map<List<Object>, Double> known) {
        if (faces.size() == 5) {
            List<Integer> held = heldByMethod(faces, throwsLeft - 1);
            return throwsLeft == 1 || held.size() == 5
                    ? new Throw(faces).points()
                    : pointsByMethod(held, throwsLeft - 1, known);
        }
        List<Object> position = List.of(faces.stream().sorted().toList(), throwsLeft);
        if (!known.containsKey(position)) {
            known.put(
                    position,
                    IntStream.rangeClosed(1, 6)
                            .mapToDouble(face -> pointsByMethod(Lists.plus(faces, face), throwsLeft, known))
                            .average()
                            .orElseThrow());
        }
        return known.get(position);
    }

    @Test
    void theDiceMethodIsWorthWhatItsLessonSaysAndWithinThreePercentOfPar() {
        double points = pointsByMethod(List.of(), 3, new HashMap<>());
        double par = new HoldSolver(5).expected(3);
        assertThat(takeaway("hold"))
                .contains("makes " + rounded(points, 1) + " points a turn", "best possible is " + rounded(par, 1));
        assertThat(points).isGreaterThan(0.97 * par);
    }

    @Test
    void theCoachFindsNoFaultWithAnyHoldByTheDiceMethod() {
        Coach<DiceState> coach = DiceGame.create().coach().orElseThrow();
        for (List<Integer> faces : sortedThrows(5, 1)) {
            for (int throwsLeft : List.of(2, 1)) {
                Throw showing = new Throw(faces);
                DiceState state = new DiceState(
                        new DiceVariant(5, true),
                        List.of(),
                        List.of(),
                        Collections.nCopies(3 - throwsLeft, showing),
                        Hold.NONE,
                        List.of(),
                        false);
                String move = Hold.ofFaces(showing, heldByMethod(faces, throwsLeft))
                        .orElseThrow()
                        .move();

                GradedMove choice = MoveReport.of(coach, state, move).graded();

                assertThat(coach.study(state).followsMethod(move))
                        .as("%s", state)
                        .isTrue();
                assertThat(choice.wellChosen()).as("%s", state).isTrue();
                assertThat(choice.habit()).as("%s", state).isEmpty();
            }
        }
    }

    /** Every throw of so many dice with no face below the lowest, in rising order. */
    private static List<List<Integer>> sortedThrows(int dice, int lowest) {
        if (dice == 0) {
            return List.of(List.of());
        }
        return IntStream.rangeClosed(lowest, 6)
                .boxed()
                .flatMap(face -> sortedThrows(dice - 1, face).stream()
                        .map(rest ->
                                Stream.concat(Stream.of(face), rest.stream()).toList()))
                .toList();
    }

    @Test
    void theDiceMethodDoesNotHoldALowPairAlone() {
        assertThat(heldByMethod(List.of(2, 4, 2, 3, 6), 1)).containsExactly(6);
    }

    @Test
    void theDiceLessonsAnswersFollowItsMethod() {
        for (Exercise<DiceState> exercise :
                DiceGame.create().lessons().get(0).exercises().get()) {
            List<Integer> faces = exercise.position().showing().orElseThrow().faces();
            List<Integer> held = heldByMethod(faces, exercise.position().throwsLeft());
            Hold hold = new Hold(IntStream.range(0, faces.size())
                    .filter(place -> held.contains(faces.get(place)))
                    .map(place -> 1 << place)
                    .sum());
            assertThat(exercise.judge().apply(hold.move()).right()).isTrue();
        }
    }
}
