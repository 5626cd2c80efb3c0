package hunch.games.mastermind.coach;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.World;
import hunch.base.Message;
import hunch.core.Codebreaker;
import hunch.core.Codebreaker.Exchange;
import hunch.games.mastermind.Feedback;
import hunch.play.learn.CodebreakerRound;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MastermindCodebreakerTest {
    private static Codebreaker breaker(String variant) {
        return CodebreakerRound.start(MastermindGame.create(), World.variant("mastermind", variant))
                .breaker();
    }

    @Test
    void threePegsHaveNineAnswersOfWhichAllBlackWins() {
        Codebreaker breaker = breaker("3x4-12");
        assertThat(IntStream.range(0, 16)
                        .mapToObj(keys -> new Feedback(keys / 4, keys % 4))
                        .filter(keys -> keys.canHappenOn(3))
                        .map(Feedback::toString))
                .containsExactly("0,0", "0,1", "0,2", "0,3", "1,0", "1,1", "1,2", "2,0", "3,0");
        assertThat(breaker.winningAnswer()).isEqualTo("3,0");
        assertThat(breaker.describe("1,2")).isEqualTo(new Feedback(1, 2).message());
    }

    @ParameterizedTest
    @CsvSource({"easy,6413,5", "classic,3632,6", "hard,88172,8", "3x10-1,909,8"})
    void findsTheSecret(String variant, String secret, int mostGuesses) {
        Codebreaker breaker = breaker(variant);
        List<Exchange> exchanges = new ArrayList<>();
        String answer = "";
        while (!answer.equals(breaker.winningAnswer())) {
            String guess = breaker.nextGuess(exchanges);
            answer = breaker.answer(secret, guess).orElseThrow();
            exchanges.add(new Exchange(guess, answer));
            assertThat(exchanges).hasSizeLessThanOrEqualTo(mostGuesses);
        }
        assertThat(breaker.possibilities(exchanges)).isOne();
    }

    @Test
    void contradictingAnswersLeaveNothing() {
        assertThat(breaker("classic").possibilities(List.of(new Exchange("1122", "0,0"), new Exchange("1111", "1,0"))))
                .isZero();
    }

    @Test
    void illegalSecretIsRefused() {
        assertThat(breaker("easy").answer("1123", "1234").refusal()).contains(Message.of("mastermind.refuse.repeat"));
    }
}
