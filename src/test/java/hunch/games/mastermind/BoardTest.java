package hunch.games.mastermind;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.Message;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    @ParameterizedTest
    @CsvSource({"2, 2, 1, true", "6, 10, 12, true", "6, 2, 12, true", "4, 4, 12, false"})
    void theLimitsThemselvesAreAllowed(int pegs, int colours, int guesses, boolean repeats) {
        assertThat(Board.of(pegs, colours, guesses, repeats).refusal()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "1, 6, 12, true, pegs",
        "7, 8, 12, true, pegs",
        "4, 1, 12, true, colours",
        "4, 11, 12, true, colours",
        "4, 6, 0, true, guesses",
        "4, 6, 13, true, guesses",
        "4, 3, 12, false, few-colours"
    })
    void aBoardPastALimitIsRefusedForThatLimit(int pegs, int colours, int guesses, boolean repeats, String cause) {
        assertThat(Board.of(pegs, colours, guesses, repeats).refusal().map(Message::key))
                .contains("mastermind.board.bad." + cause);
    }

    @ParameterizedTest
    @CsvSource({"6, 1-6", "9, 1-9", "10, 0-9"})
    void theTenthColourIsTypedAsZero(int colours, String digits) {
        assertThat(new Board(4, colours, 12, true).digitRange()).isEqualTo(digits);
    }
}
