package hunch.games.guess;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.SeededRandom;
import hunch.core.Game;
import hunch.core.Moves;
import hunch.review.Grade;
import hunch.review.GradedMove;
import hunch.review.MoveReport;
import hunch.review.Players;
import hunch.review.Studies;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GuessStudyTest {
    private static final Game<GuessState> GAME = GuessGame.create();

    /** Plays as people do: mostly in the range that is left, now and then outside it, or asking for a hint. */
    private static String anyMove(GuessState state, SeededRandom random) {
        NumberTruth truth = new NumberTruth(state);
        return switch (random.below(8)) {
            case 0 -> Moves.HINT;
            case 1 -> Players.draw(truth.moves(), random);
            case 2, 3 -> Players.byMethod(NumberTruth::new).apply(state, random);
            default -> Players.draw(truth.inRange(), random);
        };
    }

    @Test
    void everyCardIsTrueOfItsPosition() throws IOException {
        List<MoveReport<GuessState>> reports = Stream.of("easy", "medium", "hard")
                .flatMap(variant ->
                        Studies.of(
                                GAME,
                                variant,
                                100,
                                List.of(GuessStudyTest::anyMove, Players.byMethod(NumberTruth::new)))
                                .stream())
                .toList();

        for (MoveReport<GuessState> report : reports) {
            NumberTruth truth = new NumberTruth(report.state());
            GradedMove graded = report.graded();
            Studies.assertCardIsTrue(GAME, report, truth);
            assertThat(graded.habit().isPresent()).isEqualTo(graded.grade().isFault());
            assertThat(graded.better().stream()).allMatch(truth::followsMethod);
            assertThat(truth.followsMethod(graded.move()) && graded.grade() != Grade.BEST)
                    .isFalse();
        }
        Studies.assertCover(
                reports,
                GAME.coach().orElseThrow().habits(),
                "why\\.(number\\..*|known\\.(numbers|range)|last-chance)");
    }

    @Test
    void aMissWithChancesToSpareIsNotCalledTheOnlyNumberLeft() {
        GuessState state = GuessState.after(Difficulty.MEDIUM, 50, 49, 51);

        assertThat(MoveReport.of(GAME.coach().orElseThrow(), state, "7")
                        .card()
                        .evidence()
                        .reason()
                        .key())
                .isEqualTo("why.number.as-good");
    }
}
