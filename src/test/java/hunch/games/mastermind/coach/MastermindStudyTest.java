package hunch.games.mastermind.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.coach.Evidence;
import hunch.coach.Study;
import hunch.core.Game;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.lessons.Method;
import hunch.games.mastermind.proof.Positions;
import hunch.review.Grade;
import hunch.review.GradedMove;
import hunch.review.MoveReport;
import hunch.review.Studies;
import hunch.text.Language;
import hunch.text.Translator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks every habit and sentence against a plain list of the codes that fit, without the solver. */
class MastermindStudyTest {
    private static final Game<MastermindState> GAME = MastermindGame.create();

    /**
     * As people play: any code, one that fits, one that fits the latest row, or the first row again, perhaps backwards.
     */
    static String anyGuess(MastermindState state, SeededRandom random) {
        List<Clue> clues = state.clues();
        int whim = random.below(20);
        if (whim == 0 && !clues.isEmpty()) {
            String first = clues.get(0).guess().digits();
            return random.below(2) == 0
                    ? first
                    : new StringBuilder(first).reverse().toString();
        }
        List<Clue> heeded =
                clues.subList(whim < 4 ? clues.size() : whim < 12 ? Math.max(0, clues.size() - 1) : 0, clues.size());
        return Stream.generate(() -> state.board().draw(random))
                .filter(code -> heeded.stream().allMatch(clue -> clue.fits(code)))
                .findFirst()
                .orElseThrow()
                .digits();
    }

    @Test
    void everyHabitAndSentenceIsTrueOfThePosition() throws IOException {
        List<MoveReport<MastermindState>> studies = new ArrayList<>();
        Map.of("classic", 40, "easy", 15, "3x7-12", 120, "4x4-3", 20, "2x9-12", 20)
                .forEach((board, rounds) ->
                        studies.addAll(Studies.of(GAME, board, rounds, MastermindStudyTest::anyGuess)));

        for (MoveReport<MastermindState> study : studies) {
            Truth truth = new Truth(study);
            assertThat(study.split().sizes()).isEqualTo(truth.sizes(truth.guess));
            assertThat(study.advisedSplit().sizes()).isEqualTo(truth.sizes(truth.advised));
            study.graded()
                    .habit()
                    .ifPresent(habit -> assertThat(truth.shows((MastermindHabit) habit))
                            .as("%s", study)
                            .isTrue());
            Studies.claims(study)
                    .forEach(claim -> assertThat(truth.holds(claim))
                            .as("%s in %s", claim, study)
                            .isTrue());
        }
        Studies.assertCover(studies, GAME.coach().orElseThrow().habits(), "why\\.(code|split|merit)\\..*");
    }

    @Test
    void theBetterMoveHasTheFewestChangesThatHalveTheCostAndIsTheCheapestOfThose() {
        List<MoveReport<MastermindState>> faults =
                Studies.of(GAME, "3x5-12", 25, MastermindStudyTest::anyGuess).stream()
                        .filter(report -> report.graded().grade().isFault()
                                && report.graded().chances().isEmpty())
                        .toList();
        assertThat(faults).hasSizeGreaterThan(15);
        for (MoveReport<MastermindState> report : faults) {
            Study study = GAME.coach().orElseThrow().study(report.state());
            Code played = new Code(report.graded().move());
            ToDoubleFunction<Code> cost = code ->
                    study.valueOf(code.digits()).amount() - study.value().amount();
            Code expected = Positions.codes(report.state().board()).stream()
                    .filter(code -> cost.applyAsDouble(code) <= report.graded().cost() / 2 + 1e-9)
                    .min(Comparator.comparingInt(
                                    (Code code) -> -code.answer(played).black())
                            .thenComparingDouble(cost))
                    .orElseThrow();
            GradedMove.Better better = report.graded().better().orElseThrow();
            assertThat(new Code(better.move()).answer(played).black())
                    .isEqualTo(expected.answer(played).black());
            assertThat(better.cost()).isCloseTo(cost.applyAsDouble(expected), within(1e-9));
        }
    }

    @Test
    void aGuessByTheMethodThatIsNoWorseThanAnInaccuracyIsSoundAndHasNoHabit() {
        List<GradedMove> choices = Studies.of(
                        GAME,
                        "classic",
                        25,
                        (state, random) -> Method.guess(state.board(), state.clues(), random)
                                .digits())
                .stream()
                .map(MoveReport::graded)
                .filter(choice -> choice.grade() == Grade.INACCURACY)
                .toList();
        assertThat(choices)
                .isNotEmpty()
                .allMatch(choice -> choice.sound() && choice.habit().isEmpty() && !choice.needsWork());
    }

    @Test
    void aGoodQuestionIsNotBlamedForBeingRuledOut() {
        MastermindState state = MastermindCoachTest.state(Board.CLASSIC, "3632", "1122", "1344", "3526");

        assertThat(GAME.coach().orElseThrow().study(state).merits("1462"))
                .containsExactly(Message.of("why.merit.question"), Message.of("why.merit.apart"));
    }

    @Test
    void missingColoursAreNamedTogetherWithTheRowThatShowedIt() {
        Evidence evidence = GAME.coach()
                .orElseThrow()
                .study(MastermindCoachTest.state(Board.CLASSIC, "3632", "1145", "2236"))
                .habitShownBy("1423", "2363")
                .orElseThrow()
                .evidence()
                .get();

        assertThat(Translator.of(Language.EN).say(evidence.claims()))
                .isEqualTo("You spent 2 places on red and blue, which could not be in the code.");
        assertThat(evidence.proof())
                .extracting(Translator.of(Language.EN)::say)
                .containsExactly(
                        "The code has no red: row 1 has nothing in place and nothing misplaced.",
                        "The code has no blue: row 1 has nothing in place and nothing misplaced.");
    }

    @Test
    void knuthsOpeningSplitsAsPublished() {
        assertThat(GAME.coach()
                        .orElseThrow()
                        .study(MastermindCoachTest.state(Board.CLASSIC, "3632"))
                        .split("1122")
                        .sizes())
                .containsExactly(256, 256, 256, 208, 114, 96, 36, 32, 20, 16, 4, 1, 1);
    }

    @Test
    void aGuessByTheMethodIsAdvisedBeforeASmallChangeThatBreaksIt() {
        MastermindState state = MastermindCoachTest.state(Board.CLASSIC, "1231", "1123");

        MoveReport<MastermindState> report = MoveReport.of(GAME.coach().orElseThrow(), state, "4455");

        assertThat(report.why().change())
                .extracting(Message::key)
                .containsExactly("why.change.method", "why.change.smallest");
        assertThat(report.why().comparison())
                .isNotEmpty()
                .allMatch(sentence ->
                        sentence.details().contains(new Code(report.advised().move())));
    }
}
