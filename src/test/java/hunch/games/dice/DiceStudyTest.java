package hunch.games.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.base.SeededRandom;
import hunch.coach.Study;
import hunch.core.Game;
import hunch.review.MoveReport;
import hunch.review.Players;
import hunch.review.Studies;
import hunch.text.Language;
import hunch.text.Translator;
import java.io.IOException;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiceStudyTest {
    private static final Game<DiceState> GAME = DiceGame.create();

    /** Any hold, or as beginners hold: what scores, or everything. */
    static String anyMove(DiceState state, SeededRandom random) {
        if (!state.choosing()) {
            return DiceState.THROW;
        }
        int dice = state.variant().dice();
        int scoring = IntStream.range(0, dice)
                .filter(state.showing().orElseThrow()::scores)
                .map(place -> 1 << place)
                .sum();
        return List.of(new Hold(random.below(1 << dice)), new Hold(scoring), new Hold(scoring), Hold.all(dice))
                .get(random.below(4))
                .move();
    }

    private static List<MoveReport<DiceState>> reports(int dice, int rounds) {
        return Studies.of(
                GAME, dice + "-hold", rounds, List.of(DiceStudyTest::anyMove, Players.byMethod(HoldTruth::new)));
    }

    @Test
    void everyCardIsTrueOfItsPosition() throws IOException {
        List<MoveReport<DiceState>> reports = Stream.of(
                        reports(3, 25), reports(4, 25), reports(5, 25), reports(8, 15), reports(10, 3))
                .flatMap(List::stream)
                .toList();

        for (MoveReport<DiceState> report : reports) {
            HoldTruth truth = new HoldTruth(report.state());
            Studies.assertCardIsTrue(GAME, report, truth);
            for (Study.Option option : report.options()) {
                assertThat(List.of(option.label(), option.hope()))
                        .allMatch(words -> truth.holds(words, option.move(), option.move()));
            }
        }
        Studies.assertCover(reports, GAME.coach().orElseThrow().habits(), "why\\.(dice|hope|forced|known\\.dice).*");
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 5, 7})
    void theBetterHoldIsTheNearestThatPassesADrillAndHalvesTheCost(int dice) {
        HoldSolver solver = new HoldSolver(dice);
        List<MoveReport<DiceState>> faults = reports(dice, 12).stream()
                .filter(report -> report.graded().grade().isFault())
                .toList();

        assertThat(faults).hasSizeGreaterThan(30);
        for (MoveReport<DiceState> report : faults) {
            DiceState state = report.state();
            HoldTruth truth = new HoldTruth(state);
            ToDoubleFunction<String> worth =
                    move -> solver.expected(state.showing().orElseThrow(), state.hold(move), state.throwsLeft());
            double most = truth.moves().stream().mapToDouble(worth).max().orElseThrow();
            Studies.assertBetterMoveIsTheNearest(report.graded(), truth, move -> most - worth.applyAsDouble(move), 0.5);
            assertThat(report.options().get(0).worth()).isCloseTo(most, within(1e-9));
            assertThat(report.options())
                    .extracting(Study.Option::move)
                    .contains(report.graded().move());
        }
    }

    @Test
    void aHoldSaysWhatItIsWorthAndWhatItHopesFor() {
        DiceState state = afterThrows(new Throw(List.of(1, 2, 2, 5, 5)));

        Study.Option best =
                GAME.coach().orElseThrow().study(state).options("hold:2345").get(0);

        assertThat(best.worth()).isCloseTo(17.833848, within(1e-6));
        // Three dice miss a five 125 times in 216.
        assertThat(Translator.of(Language.EN).say("pair", best.label(), best.hope()))
                .isEqualTo("hold 5 5 hoping for a 5 (42% chance)");
    }

    private static DiceState afterThrows(Throw... thrown) {
        return new DiceState(
                new DiceVariant(5, true), List.of(), List.of(), List.of(thrown), Hold.NONE, List.of(), false);
    }
}
