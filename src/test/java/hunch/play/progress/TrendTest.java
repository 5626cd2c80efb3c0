package hunch.play.progress;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.World;
import hunch.coach.RoundSummary;
import hunch.core.Round;
import hunch.core.Variant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the claims of Progress against simulated players, over 500 histories of 60 rounds each. */
class TrendTest {
    private static final int HISTORIES = 500;
    private static final int HALF = 30;
    private static final int ONE_IN_TEN = HISTORIES / 10;

    /** Three players of one variant, who make all, half and a tenth of their moves at random. */
    record Players(Variant<?> variant, SimulatedPlayer poor, SimulatedPlayer middling, SimulatedPlayer good) {
        static Players of(String game, String id) {
            Variant<?> variant = World.variant(game, id);
            return new Players(
                    variant,
                    new SimulatedPlayer(variant, 100),
                    new SimulatedPlayer(variant, 50),
                    new SimulatedPlayer(variant, 10));
        }

        List<Trend> trends(Supplier<List<Round>> earlier, Supplier<List<Round>> later) {
            Map<String, RoundSummary> summaries = new HashMap<>();
            Stream.of(poor, middling, good).forEach(player -> summaries.putAll(player.summaries()));
            return Stream.generate(() -> Stream.concat(earlier.get().stream(), later.get().stream())
                            .toList())
                    .limit(HISTORIES)
                    .map(rounds ->
                            Trend.of(new VariantFigures(World.CATALOG.gameOf(variant), variant, rounds), summaries))
                    .toList();
        }

        @Override
        public String toString() {
            return variant.gameId() + " " + variant.id();
        }
    }

    private static final List<Players> PLAYERS = List.of(
            Players.of("guess", "easy"),
            Players.of("guess", "medium"),
            Players.of("guess", "hard"),
            Players.of("mastermind", "easy"),
            Players.of("dice", "5-hold"));

    static List<Players> players() {
        return PLAYERS;
    }

    private static long told(List<Trend> trends, Change change) {
        return trends.stream().filter(trend -> trend.change() == change).count();
    }

    /** Counts, for each habit, the histories in which it takes one of these courses. */
    private static Map<String, Long> courses(List<Trend> trends, HabitFigures.Course... courses) {
        return trends.stream()
                .flatMap(trend -> trend.habits().stream())
                .collect(Collectors.groupingBy(
                        habit -> habit.habit().id(),
                        Collectors.filtering(
                                habit -> List.of(courses).contains(habit.course()), Collectors.counting())));
    }

    @ParameterizedTest
    @MethodSource("players")
    void aPlayerWhoDoesNotChangeIsSeldomToldOtherwise(Players players) {
        SimulatedPlayer player = players.middling();
        List<Trend> trends = players.trends(() -> player.rounds(HALF), () -> player.rounds(HALF));

        assertThat(told(trends, Change.BETTER) + told(trends, Change.WORSE)).isLessThanOrEqualTo(ONE_IN_TEN);
        assertThat(courses(trends, HabitFigures.Course.FADING, HabitFigures.Course.GROWING)
                        .values())
                .isNotEmpty()
                .allMatch(claims -> claims <= ONE_IN_TEN);
    }

    @ParameterizedTest
    @MethodSource("players")
    void aPlayerWhoClearlyImprovesIsToldSo(Players players) {
        List<Trend> trends = players.trends(
                () -> players.poor().rounds(HALF), () -> players.good().rounds(HALF));

        assertThat(told(trends, Change.BETTER)).isGreaterThanOrEqualTo(8 * ONE_IN_TEN);
    }

    @ParameterizedTest
    @MethodSource("players")
    void givingUpBadRoundsIsNoImprovement(Players players) {
        SimulatedPlayer player = players.middling();
        List<Trend> trends = players.trends(() -> player.rounds(HALF), () -> player.roundsWithTheBadOnesGivenUp(HALF));

        assertThat(told(trends, Change.BETTER)).isLessThanOrEqualTo(ONE_IN_TEN);
        assertThat(courses(trends, HabitFigures.Course.FADING).values()).allMatch(claims -> claims <= ONE_IN_TEN);
    }

    @Test
    void aChangeMustExceedTwoStandardErrors() {
        // Ten losses that alternate between 0 and 2 have a variance of 10/9, so two standard errors are 0.943.
        assertThat(Change.inLosses(shiftedBy(0.94))).isEqualTo(Change.UNCLEAR);
        assertThat(Change.inLosses(shiftedBy(0.95))).isEqualTo(Change.WORSE);
        assertThat(Change.inLosses(shiftedBy(-0.95))).isEqualTo(Change.BETTER);
        assertThat(Change.inLosses(shiftedBy(50).subList(1, 20))).isEqualTo(Change.UNCLEAR);
    }

    private static List<Double> shiftedBy(double shift) {
        return IntStream.range(0, 20)
                .mapToObj(round -> 2 * (round % 2) + (round < 10 ? 0 : shift))
                .toList();
    }
}
