package hunch.games.dice;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.Lists;
import hunch.coach.Exercise;
import hunch.core.Game;
import hunch.review.MoveReport;
import hunch.review.Studies;
import hunch.text.Language;
import hunch.text.Translator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the method against the words of its lesson. {@code MethodsTest} measures what those words are worth. */
class HoldMethodTest {
    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6, 7, 8, 9, 10})
    void theMethodHoldsWhatItsLessonSaysAndBreaksNoTip(int dice) {
        for (DiceState state : everyChoice(dice)) {
            Throw showing = state.showing().orElseThrow();
            Hold hold = HoldMethod.hold(showing, state.throwsLeft());

            assertThat(hold.from(showing).faces()).isEqualTo(HoldTruth.heldByMethod(showing, state.throwsLeft()));
            assertThat(DiceHabit.values())
                    .as("%s", showing)
                    .noneMatch(habit -> new HoldTruth(state).breaks(habit.id(), hold.move()));
        }
    }

    @Test
    void withFiveDiceAHoldByTheMethodIsGreenOrItsCardCallsItAnException() {
        Game<DiceState> game = DiceGame.create();
        List<MoveReport<DiceState>> reports = everyChoice(5).stream()
                .map(state -> MoveReport.of(
                        game.coach().orElseThrow(),
                        state,
                        HoldMethod.hold(state.showing().orElseThrow(), state.throwsLeft())
                                .move()))
                .toList();

        reports.forEach(report -> Studies.assertCardIsTrue(game, report, new HoldTruth(report.state())));
        assertThat(reports)
                .filteredOn(report -> !report.graded().wellChosen())
                .isNotEmpty()
                .allMatch(report -> report.card().headline().key().equals("why.exception")
                        && report.card().tip().isEmpty());
    }

    @Test
    void withFourDiceTheCardOfEveryHoldIsTrue() {
        Game<DiceState> game = DiceGame.create();
        for (DiceState state : everyChoice(4)) {
            HoldTruth truth = new HoldTruth(state);
            for (String move : truth.moves()) {
                Studies.assertCardIsTrue(game, MoveReport.of(game.coach().orElseThrow(), state, move), truth);
            }
        }
    }

    @Test
    void theLessonPractisesEachClause() {
        assertThat(HoldLesson.LESSON.exercises().get())
                .extracting(exercise -> {
                    Throw showing = exercise.position().showing().orElseThrow();
                    List<Integer> held =
                            HoldTruth.heldByMethod(showing, exercise.position().throwsLeft());
                    Exercise.Marking marking = exercise.judge()
                            .apply(Hold.ofFaces(showing, held).orElseThrow().move());
                    return marking.right() + " " + new Throw(held) + ": "
                            + Translator.of(Language.EN).say(marking.why());
                })
                .satisfiesExactly(
                        high -> assertThat(high).startsWith("true 6 6: Hold matching 4s, 5s and 6s"),
                        rest -> assertThat(rest).startsWith("true 5 5: Throw the rest again."),
                        threes -> assertThat(threes).startsWith("true 3 3 5 5: With one throw left, hold matching 3s"),
                        lone -> assertThat(lone).startsWith("true 5 6: While three or more dice are unheld"));
    }

    private static List<DiceState> everyChoice(int dice) {
        return sortedThrows(dice, 1)
                .map(Throw::new)
                .flatMap(showing -> Stream.of(List.of(showing), List.of(showing, showing)))
                .map(thrown -> new DiceState(
                        new DiceVariant(dice, true), List.of(), List.of(), thrown, Hold.NONE, List.of(), false))
                .toList();
    }

    /** Lists every throw of {@code dice} dice with no face below {@code lowest}, its faces in falling order. */
    private static Stream<List<Integer>> sortedThrows(int dice, int lowest) {
        return dice == 0
                ? Stream.of(List.of())
                : IntStream.rangeClosed(lowest, 6)
                        .boxed()
                        .flatMap(face -> sortedThrows(dice - 1, face).map(rest -> Lists.plus(rest, face)));
    }
}
