package hunch.play.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.InAWorld;
import hunch.World;
import hunch.coach.RoundSummary;
import hunch.core.Moves;
import hunch.core.Round;
import hunch.games.dice.DiceState;
import hunch.games.dice.Throw;
import hunch.games.guess.GuessState;
import hunch.play.PlaySession;
import hunch.play.round.ActiveRound;
import hunch.text.progress.StatsWording;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StatisticsTest extends InAWorld {
    /** Plays an easy number round that takes so many wrong guesses, and then wins or gives up. */
    private void play(int wrongGuesses, boolean wins) {
        PlaySession session = world.session();
        ActiveRound<?> play =
                session.rounds().open(World.game("guess"), session.rounds().fresh(World.variant("guess", "easy")));
        int secret = ((GuessState) play.state()).secret();
        IntStream.rangeClosed(1, 100)
                .filter(number -> number != secret)
                .limit(wrongGuesses)
                .forEach(number -> play.move("" + number));
        play.move(wins ? "" + secret : Moves.GIVE_UP);
    }

    private VariantFigures figures() {
        return world.session().finishedRounds().statistics().get(0);
    }

    @Test
    void streaksFollowTheOrderOfPlayAndNotOfTheFile() {
        String results = "WWWLWW";
        for (int day : List.of(3, 0, 5, 1, 4, 2)) {
            world.time.set("2027-01-0" + (day + 1) + "T12:00Z");
            play(1, results.charAt(day) == 'W');
        }
        assertThat(figures())
                .extracting(
                        VariantFigures::played,
                        VariantFigures::won,
                        VariantFigures::streak,
                        VariantFigures::longestStreak)
                .containsExactly(6, 5, 2, 3);
    }

    @Test
    void theSpreadReachesToPar() {
        IntStream.of(1, 1, 3).forEach(wrong -> play(wrong, true));
        VariantFigures figures = figures();
        assertThat(figures.averageScore()).isCloseTo(8.0 / 3, within(1e-12));
        assertThat(figures.spread(figures.par(), 10))
                .extracting(VariantFigures.Band::rounds)
                .containsExactly(2, 0, 1, 0, 0);
        assertThat(figures.spread(figures.par(), 2))
                .containsExactly(new VariantFigures.Band(2, 4, 3), new VariantFigures.Band(5, 7, 0));
        assertThat(figures.spread(figures.par(), 10).stream()
                        .filter(figures.par().orElseThrow()::liesIn)
                        .map(band -> StatsWording.label(figures, band)))
                .containsExactly("6");
    }

    @Test
    void theCostsOfTheTrendAreThoseOfTheReviewsOldestFirst() {
        for (int wrong : List.of(6, 5, 1, 0)) {
            world.time.pass(Duration.ofMinutes(1));
            play(wrong, true);
        }
        Trend trend = world.session().trends().of(figures(), share -> {});
        assertThat(trend.costs()).hasSize(4);
        assertThat(trend.costs().get(0)).isGreaterThan(trend.costs().get(3) + 2);
        assertThat(world.store().costs().summaries().values())
                .extracting(RoundSummary::cost)
                .containsExactlyInAnyOrderElementsOf(trend.costs());
    }

    @Test
    void faceSharesAreThoseOfTheDiceThrown() {
        PlaySession session = world.session();
        Round round = World.win(session, session.rounds().fresh(World.variant("dice", "10")))
                .round();
        Throw thrown =
                ((DiceState) World.game("dice").replay(round).state()).showing().orElseThrow();
        assertThat(figures().faceShares())
                .isEqualTo(IntStream.rangeClosed(1, 6)
                        .mapToObj(face -> thrown.count(face) / 10.0)
                        .toList());
    }

    @Test
    void practiceIsNotCounted() {
        PlaySession seeded = world.session(OptionalLong.of(1));
        World.win(seeded, seeded.rounds().fresh(World.variant("guess", "easy")));
        FinishedRounds statistics = world.session().finishedRounds();
        assertThat(statistics.statistics()).isEmpty();
        assertThat(world.run("stats").out()).contains("Practice does not count");
    }

    @Test
    void aRoundGivenUpCountsAsALossInEveryAverage() {
        play(2, true);
        play(4, false);
        play(1, false);

        // A win in 3 and two losses of 11.
        assertThat(world.run("stats").out()).contains("Your average is 8.33;", "Given up: 2 of 3 rounds.");
        assertThat(world.session().trends().of(figures(), share -> {}).worths())
                .filteredOn(Trend.Worth::givenUp)
                .extracting(Trend.Worth::amount)
                .containsExactly(11.0, 11.0);
    }
}
