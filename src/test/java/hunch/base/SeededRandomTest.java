package hunch.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeededRandomTest {
    @Test
    void isSplitMix64() {
        SeededRandom random = new SeededRandom(1234567);
        assertThat(Stream.generate(random::nextLong).limit(3).map(Long::toUnsignedString))
                .containsExactly("6457827717110365317", "3203168211198807973", "9817491932198370423");
    }

    /** The limits are the 99.9th percentiles of chi-squared. */
    @ParameterizedTest
    @CsvSource({"2, 10.83", "6, 20.52", "100, 148.23"})
    void firstDrawsOfNeighbouringSeedsAreUniformAndReachBothEnds(int bound, double limit) {
        int each = 500;
        int[] counts = new int[bound];
        for (int seed = 0; seed < each * bound; seed++) {
            counts[new SeededRandom(seed).below(bound)]++;
        }
        assertThat(counts).doesNotContain(0);
        assertThat(Arrays.stream(counts)
                        .mapToDouble(count -> Math.pow(count - each, 2) / each)
                        .sum())
                .isLessThan(limit);
    }
}
