package hunch.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WholeNumberTest {
    @ParameterizedTest
    @CsvSource({
        "7, 7",
        "07, 7",
        "+7, 7",
        "-7, -7",
        "0, 0",
        "00000000000000000000007, 7",
        "99999999999999999999, 2147483647",
        "4294967303, 2147483647"
    })
    void readsNumbersAsTyped(String typed, int number) {
        assertThat(WholeNumber.parse(typed)).hasValue(number);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "+", "-", "7.0", "7 7", "seven", "+-7", "1e1"})
    void refusesWhatIsNoWholeNumber(String typed) {
        assertThat(WholeNumber.parse(typed)).isEmpty();
    }

    @Test
    void aRangeIncludesBothEnds() {
        assertThat(Stream.of("2", "3", "10", "11")
                        .map(typed -> WholeNumber.between(typed, 3, 10).value().isPresent()))
                .containsExactly(false, true, true, false);
    }
}
