package hunch.play.learn;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.coach.Coach;
import hunch.coach.Exercise;
import hunch.coach.Lesson;
import hunch.core.Game;
import hunch.core.State;
import hunch.games.dice.DiceState;
import hunch.games.dice.Hold;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.coach.MastermindGame;
import hunch.games.mastermind.proof.Positions;
import hunch.review.GradedMove;
import hunch.review.MoveReport;
import hunch.text.Language;
import hunch.text.Translator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LessonsTest extends InAWorld {
    static Stream<Exercise<?>> exercises() {
        return World.CATALOG.games().stream()
                .flatMap(game -> game.lessons().stream())
                .flatMap(lesson -> lesson.exercises().get().stream());
    }

    private static List<String> everyAnswer(Exercise<?> exercise) {
        return switch (exercise.form()) {
            case OPTION ->
                IntStream.range(0, exercise.options().size())
                        .mapToObj(String::valueOf)
                        .toList();
            case REPLY ->
                IntStream.range(0, 25)
                        .mapToObj(keys -> new Feedback(keys / 5, keys % 5))
                        .filter(keys -> keys.canHappenOn(4))
                        .map(Feedback::toString)
                        .toList();
            case MOVE ->
                buildsACode(exercise)
                        ? Positions.codes(Board.CLASSIC).stream()
                                .map(Code::digits)
                                .toList()
                        : exercise.position() instanceof DiceState
                                ? IntStream.range(0, 32)
                                        .mapToObj(places -> new Hold(places).move())
                                        .toList()
                                : IntStream.rangeClosed(1, 100)
                                        .mapToObj(String::valueOf)
                                        .toList();
        };
    }

    @Test
    void theRightAnswersAreThoseThatTheRulesGive() {
        assertThat(exercises()
                        .filter(exercise -> !buildsACode(exercise))
                        .map(exercise -> everyAnswer(exercise).stream()
                                .filter(answer -> exercise.judge().apply(answer).right())
                                .collect(Collectors.joining(" or "))))
                .containsExactly(
                        "50 or 51",
                        "63",
                        "20",
                        "0",
                        "1",
                        "1",
                        "1,1",
                        "2,2",
                        "0,4",
                        "1,0",
                        "0,2",
                        "1,2",
                        "1",
                        "2",
                        "0",
                        "2",
                        "1",
                        "1",
                        "0",
                        "hold:13",
                        "hold:45",
                        "hold:1245",
                        "hold:25");
    }

    @ParameterizedTest
    @MethodSource("exercises")
    void everyAnswerIsExplainedInEveryLanguage(Exercise<?> exercise) {
        for (String answer : everyAnswer(exercise)) {
            for (Language language : Language.values()) {
                assertThat(Translator.of(language)
                                .say(exercise.judge().apply(answer).why()))
                        .endsWith(".")
                        .doesNotContain("{");
            }
        }
    }

    @Test
    void theBetterQuestionIsTheOneThatTheCoachValuesHigher() {
        Game<MastermindState> game = MastermindGame.create();
        Coach<MastermindState> coach = game.coach().orElseThrow();
        for (Exercise<MastermindState> exercise : game.lessons().stream()
                .filter(lesson -> lesson.id().equals("ask"))
                .findFirst()
                .orElseThrow()
                .exercises()
                .get()) {
            int right = exercise.judge().apply("0").right() ? 0 : 1;
            IntFunction<Double> value = option -> coach.study(exercise.position())
                    .valueOf(exercise.options().get(option).details().get(0).toString())
                    .amount();
            assertThat(value.apply(right)).isLessThan(value.apply(1 - right));
        }
    }

    @Test
    void aLessonAcceptsEveryMoveThatTheCoachCallsBestOrGoodAndNoMistake() {
        for (Lessons.Offer offer : world.session().lessons().all()) {
            assertAgreesWithTheCoach(offer.game(), offer.lesson().id());
        }
    }

    private static <S extends State<S>> void assertAgreesWithTheCoach(Game<S> game, String lessonId) {
        Lesson<S> lesson = game.lessons().stream()
                .filter(each -> each.id().equals(lessonId))
                .findFirst()
                .orElseThrow();
        for (Exercise<S> exercise : lesson.exercises().get()) {
            boolean optionsAreMoves = lessonId.equals("ask");
            if (exercise.form() != Exercise.Form.MOVE && !optionsAreMoves) {
                continue;
            }
            List<String> answers = everyAnswer(exercise);
            // Grading all 1,296 codes would take too long, so a long list is sampled.
            for (int index = 0; index < answers.size(); index += answers.size() > 100 ? 37 : 1) {
                String move = optionsAreMoves
                        ? exercise.options().get(index).details().get(0).toString()
                        : answers.get(index);
                GradedMove graded = MoveReport.of(game.coach().orElseThrow(), exercise.position(), move)
                        .graded();
                LessonRun<S> run =
                        new LessonRun<>(new Lesson<>(lessonId, 1, () -> List.of(exercise)), game.coach(), () -> {});
                assertThat(run.answer(answers.get(index)).right())
                        .as("%s in %s", graded, lessonId)
                        .isEqualTo(graded.wellChosen());
            }
        }
    }

    @Test
    void theFirstLessonAccepts60With51To75Left() {
        assertThat(world.run("learn", "1\n50\n60\n").out())
                .containsSubsequence("from 51 to 75", "Right!", "well chosen too")
                .doesNotContain("Not quite");
    }

    @Test
    void aWrongAnswerIsExplainedAndAskedAgainAndTheLessonIsRemembered() {
        assertThat(world.run("").out()).contains("New here?");
        String out =
                world.run("learn", "repeated colours\n1 3\n1 0\n0 2\nXoo\n").out();
        assertThat(out)
                .containsSubsequence(
                        "The guess: 1111",
                        "Not quite.",
                        "4 red pegs and the code only 1",
                        "Right!",
                        "Remember: ",
                        "3. Repeated colours (done)");
        assertThat(world.run("").out()).doesNotContain("New here?");
        assertThat(world.history()).isEmpty();
    }

    private static boolean buildsACode(Exercise<?> exercise) {
        return exercise.form() == Exercise.Form.MOVE && exercise.position() instanceof MastermindState;
    }

    @Test
    void aBuiltGuessIsRightWhenItFitsEveryRowWithAsManyColoursAsAnyThatDoes() {
        List<Exercise<?>> building =
                exercises().filter(LessonsTest::buildsACode).toList();
        assertThat(building).hasSize(3);
        for (Exercise<?> exercise : building) {
            List<Clue> rows = ((MastermindState) exercise.position()).clues();
            List<Code> fitting = Positions.fitting(Positions.codes(Board.CLASSIC), rows, List.of());
            int colours = rows.isEmpty()
                    ? 3
                    : fitting.stream().mapToInt(Code::colourCount).max().orElseThrow();
            assertThat(everyAnswer(exercise).stream()
                            .filter(answer -> exercise.judge().apply(answer).right()))
                    .containsExactlyElementsOf(fitting.stream()
                            .filter(code -> code.colourCount() == colours)
                            .map(Code::digits)
                            .toList());
        }
    }
}
