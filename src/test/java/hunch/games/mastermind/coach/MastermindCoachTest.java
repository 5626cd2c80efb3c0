package hunch.games.mastermind.coach;

import static hunch.games.mastermind.solver.Puzzles.board;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import hunch.coach.Estimate;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MastermindCoachTest {
    private final MastermindCoach coach = new MastermindCoach();

    static MastermindState state(Board board, String secret, String... guesses) {
        MastermindState state = new MastermindState(board, new Code(secret), List.of(), 0);
        for (String guess : guesses) {
            state = state.play(guess).orElseThrow();
        }
        return state;
    }

    @Test
    void parIsTheOptimalAverage() {
        assertThat(coach.study(state(Board.CLASSIC, "3632")).value()).isEqualTo(Estimate.exactly(5625 / 1296.0));
        assertThat(coach.study(state(Board.EASY, "1234")).value()).isEqualTo(Estimate.exactly(1446 / 360.0));
        assertThat(coach.study(state(Board.CLASSIC, "3632")).best()).isEqualTo("1123");
    }

    @Test
    void valuesCountTheGuessesUsed() {
        assertThat(coach.study(state(Board.CLASSIC, "3632", "1122", "1344")).value())
                .isEqualTo(Estimate.exactly(2 + 118 / 44.0));
        assertThat(coach.study(state(Board.CLASSIC, "3632", "1122", "3632")).value())
                .isEqualTo(Estimate.exactly(2));
    }

    @Test
    void lostRoundIsWorthTheGuessesUsedAndThoseStillNeeded() {
        assertThat(coach.study(state(board("4x6", 3), "3632", "1122", "1344", "3526"))
                        .value())
                .isEqualTo(Estimate.exactly(3 + 2));
    }

    @Test
    void repeatedGuessCostsExactlyOne() {
        MastermindState state = state(Board.CLASSIC, "3632", "1111");
        Estimate wasted = coach.study(state).valueOf("1111");
        assertThat(wasted.exact()).isTrue();
        assertThat(wasted.amount()).isCloseTo(coach.study(state).value().amount() + 1, within(1e-12));
    }

    /** Knuth showed it for the opening 1122. */
    @Test
    void fiveGuessesAreEnoughOnTheClassicBoard() {
        MastermindState start = state(board("4x6", 5), "3632");
        assertThat(coach.study(start).chanceToWin(coach.study(start).best()).amount())
                .isOne();
        assertThat(coach.study(start).chanceToWin("1122").amount()).isOne();
        assertThat(coach.study(start).chanceToWin("1111").amount()).isLessThan(1);
    }

    @ParameterizedTest
    @CsvSource({"4x6,3632,1122", "5x8,36328,11223", "6x9,363289,112233"})
    void lastGuessIsACodeThatCanStillWin(String name, String secret, String first) {
        MastermindState state = state(board(name, 2), secret, first);
        String best = coach.study(state).best();
        assertThat(state.clues().get(0).fits(new Code(best))).isTrue();
        assertThat(coach.study(state).chanceToWin(best).amount())
                .isEqualTo(1.0 / coach.study(state).possibilities().orElseThrow());
        assertThat(coach.study(state).chanceToWin(first).amount()).isZero();
    }

    @Test
    void largeBoardIsEstimatedUntilFewCodesAreLeft() {
        assertThat(coach.study(state(Board.HARD, "36328", "11223")).value().exact())
                .isFalse();
        assertThat(coach.study(state(Board.HARD, "36328", "11223", "34456", "73328"))
                        .value()
                        .exact())
                .isTrue();
    }

    @Test
    void interruptedQuestionIsCancelledAndCanBeAskedAgain() {
        MastermindState state = state(Board.CLASSIC, "3632", "1122", "1344");
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> coach.study(state).value()).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(coach.study(state).value()).isEqualTo(Estimate.exactly(2 + 118 / 44.0));
    }

    @Test
    void threadsThatShareACoachGetWhatEachWouldAlone() {
        List<MastermindState> states = Stream.of("11223", "12345", "11111", "87654", "11223", "33445")
                .map(guess -> state(Board.HARD, "36328", "45566", guess))
                .toList();
        assertThat(states.parallelStream()
                        .map(state -> coach.study(state).best())
                        .toList())
                .isEqualTo(states.stream()
                        .map(state -> new MastermindCoach().study(state).best())
                        .toList());
    }
}
