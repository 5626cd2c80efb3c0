package hunch.play.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import hunch.InAWorld;
import hunch.World;
import hunch.coach.Coach;
import hunch.core.Round;
import hunch.games.guess.GuessGame;
import hunch.games.guess.GuessState;
import hunch.play.PlaySession;
import hunch.play.round.ActiveRound;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HabitsTest extends InAWorld {
    /** Plays an easy number round by halving, with so many guesses outside the range after the first. */
    private Round play(int wasted, boolean hinted) {
        world.time.pass(Duration.ofMinutes(1));
        PlaySession session = world.session();
        Coach<GuessState> coach = GuessGame.create().coach().orElseThrow();
        ActiveRound<?> round =
                session.rounds().open(World.game("guess"), session.rounds().fresh(World.variant("guess", "easy")));
        boolean low = ((GuessState) round.state()).secret() < 50;
        round.move("50");
        IntStream.range(0, wasted).forEach(i -> round.move(Integer.toString(low ? 90 + i : 1 + i)));
        if (hinted) {
            round.askHint();
        }
        while (!round.over()) {
            round.move(coach.study((GuessState) round.state()).best());
        }
        return round.round();
    }

    private VariantFigures figures() {
        return world.session().finishedRounds().statistics().get(0);
    }

    private Trend trend() {
        return world.session().trends().of(figures(), share -> {});
    }

    @Test
    void aHabitThatStopsIsFading() {
        IntStream.range(0, 19).forEach(round -> play(round < 8 ? 1 : 0, false));
        assertThat(trend().habits().get(0).course()).isEqualTo(HabitFigures.Course.UNKNOWN);
        play(0, false);

        assertThat(trend().habits()).singleElement().satisfies(habit -> {
            assertThat(habit.habit().id()).isEqualTo("out-of-range");
            assertThat(List.of(habit.rounds(), habit.outOf())).containsExactly(8, 20);
            assertThat(habit.cost()).isCloseTo(8, within(1e-9));
            assertThat(habit.course()).isEqualTo(HabitFigures.Course.FADING);
        });
        assertThat(world.run("stats").out())
                .contains(
                        "Habit: guessing outside the range: in 8 of 20 rounds, costing 0.40 guesses a round, fading.");
    }

    @Test
    void formIsTheMeanAccuracyOfTheLastTwentyUnaidedRounds() {
        play(3, false);
        play(1, false);
        IntStream.range(0, 19).forEach(round -> play(0, false));
        IntStream.range(0, 3).forEach(round -> play(2, true));

        assertThat(world.session().trends().known(figures())).isEmpty();
        assertThat(trend().form().orElseThrow()).isCloseTo((19 * 100 + 100 * 5.8 / 6.8) / 20, within(1e-9));
        assertThat(world.run("scores").out()).endsWith("  Form: 99%\n");
    }

    @Test
    void whatWasReviewedOutlastsACancellation() {
        IntStream.range(0, 4).forEach(round -> play(1, false));

        assertThatThrownBy(() -> world.session().trends().of(figures(), share -> {
                    if (share > 0.5) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(world.session().reviews().accuracies()).hasSize(2);
    }
}
