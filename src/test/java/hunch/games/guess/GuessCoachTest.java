package hunch.games.guess;

import static hunch.games.guess.GuessRulesTest.after;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.base.Message;
import hunch.coach.Measure;
import hunch.core.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuessCoachTest {
    private final GuessCoach coach = new GuessCoach();

    @ParameterizedTest
    @CsvSource({"EASY, GUESSES, 5.80", "MEDIUM, CHANCE, 0.31", "HARD, CHANCE, 0.07"})
    void parIsWhatBestPlayAchieves(Difficulty difficulty, Measure measure, double par) {
        assertThat(coach.study(after(difficulty, 1)).measure()).isEqualTo(measure);
        assertThat(coach.study(after(difficulty, 1)).value().amount()).isCloseTo(par, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource({"EASY, 100, 580", "MEDIUM, 31, 129", "HARD, 7, 17"})
    void followingTheBestGuessAchievesPar(Difficulty difficulty, int wins, int attemptsInWins) {

        List<Integer> scores = new ArrayList<>();
        for (int secret = 1; secret <= 100; secret++) {
            GuessState state = after(difficulty, secret);
            while (state.outcome().isEmpty()) {
                state = state.play(coach.study(state).best()).orElseThrow();
            }
            state.outcome().filter(Outcome::won).ifPresent(won -> scores.add(won.score()));
        }
        assertThat(scores).hasSize(wins);
        assertThat(scores.stream().mapToInt(score -> score).sum()).isEqualTo(attemptsInWins);
    }

    @Test
    void halvingIsAsGoodAsTryingEverySplit() {
        int[] least = new int[101];
        for (int numbers = 1; numbers <= 100; numbers++) {
            int all = numbers;
            least[all] = all
                    + IntStream.range(0, all)
                            .map(below -> least[below] + least[all - 1 - below])
                            .min()
                            .orElseThrow();
            assertThat(Halving.totalAttempts(all)).isEqualTo(least[all]);
        }
    }

    @Test
    void aRuledOutGuessNamesWhatRuledItOut() {
        GuessState state = after(Difficulty.EASY, 30, "50", "25", "hint");
        assertThat(coach.study(state)
                        .habitShownBy("20", "36")
                        .orElseThrow()
                        .evidence()
                        .get()
                        .reason())
                .isEqualTo(Message.of("why.number.known.greater", 2, 25));
        assertThat(coach.study(state)
                        .habitShownBy("37", "36")
                        .orElseThrow()
                        .evidence()
                        .get()
                        .reason())
                .isEqualTo(Message.of("why.number.fact", Message.of("guess.fact.even")));
    }
}
