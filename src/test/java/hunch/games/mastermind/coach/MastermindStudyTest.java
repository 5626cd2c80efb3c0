package hunch.games.mastermind.coach;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.SeededRandom;
import hunch.coach.Study;
import hunch.core.Game;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import hunch.review.MoveReport;
import hunch.review.Players;
import hunch.review.Studies;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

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

    private static List<MoveReport<MastermindState>> reports(String board, int rounds) {
        return Studies.of(
                GAME,
                board,
                rounds,
                List.of(
                        MastermindStudyTest::anyGuess,
                        Players.among(state -> new CodeTruth(state).fittingEveryRow()),
                        Players.byMethod(CodeTruth::new)));
    }

    @Test
    void everyCardIsTrueOfItsPosition() throws IOException {
        // Few rounds meet a guess that splits the codes as well as the better one, and still costs more.
        MoveReport<MastermindState> subtle = MoveReport.of(
                GAME.coach().orElseThrow(), MastermindCoachTest.state(new Board(3, 6, 12, true), "616", "116"), "614");
        List<MoveReport<MastermindState>> reports = Stream.of(
                        List.of(subtle),
                        reports("classic", 12),
                        reports("easy", 5),
                        reports("hard", 1),
                        reports("3x7-12", 60),
                        reports("4x4-3", 20),
                        reports("2x9-12", 20))
                .flatMap(List::stream)
                .toList();

        for (MoveReport<MastermindState> report : reports) {
            CodeTruth truth = new CodeTruth(report.state());
            Studies.assertCardIsTrue(GAME, report, truth);
            assertThat(report.split().sizes())
                    .isEqualTo(truth.sizes(new Code(report.graded().move())));
            assertThat(report.otherSplit().sizes()).isEqualTo(truth.sizes(new Code(report.other())));
        }
        Studies.assertCover(
                reports,
                GAME.coach().orElseThrow().habits(),
                "why\\.(?!dice|hope|forced|number|known\\.(dice|numbers|range)).*");
    }

    static Stream<Board> smallBoards() {
        return Stream.of(new Board(3, 5, 12, true), new Board(4, 4, 12, false));
    }

    @ParameterizedTest
    @MethodSource("smallBoards")
    void theBetterGuessIsTheNearestThatPassesADrillAndHalvesTheCost(Board board) {
        List<MoveReport<MastermindState>> faults = reports(board.id(), 25).stream()
                .filter(report -> report.graded().grade().isFault()
                        && report.graded().chances().isEmpty())
                .toList();

        assertThat(faults).hasSizeGreaterThan(15);
        for (MoveReport<MastermindState> report : faults) {
            Study study = GAME.coach().orElseThrow().study(report.state());
            Studies.assertBetterMoveIsTheNearest(
                    report.graded(),
                    new CodeTruth(report.state()),
                    move -> study.valueOf(move).amount() - study.value().amount(),
                    0.10);
        }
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
}
