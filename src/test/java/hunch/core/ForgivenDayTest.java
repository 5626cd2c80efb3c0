package hunch.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Days are written from the first to today: P is played, and a dot or F is missed. F must be marked as forgiven. */
class ForgivenDayTest {
    private static final LocalDate FIRST = LocalDate.of(2026, 12, 20);

    private static Dailies dailies(String days) {
        return new Dailies(Map.of(
                "dice",
                IntStream.range(0, days.length())
                        .filter(day -> days.charAt(day) == 'P')
                        .mapToObj(FIRST::plusDays)
                        .collect(Collectors.toSet())));
    }

    @ParameterizedTest
    @CsvSource({
        "PPPPPPFP, 7, 7",
        "PPPPP.P, 1, 5",
        "PPPPPP., 6, 6",
        "PPPPPPF., 6, 6",
        "PPPPPP..., 0, 6",
        "PPPPPP..P, 1, 6",
        "PPPPPPFPPPPP.P, 1, 11",
        "PPPPPPFPPPPPPFP, 13, 13",
        "PPPPPPPPPPPP..P, 1, 12"
    })
    void oneMissedDayIsForgivenAfterSixInARowAndAddsNothing(String days, int current, int longest) {
        Dailies dailies = dailies(days);
        LocalDate today = FIRST.plusDays(days.length() - 1L);

        assertThat(dailies.currentStreak(today)).isEqualTo(current);
        assertThat(dailies.longestStreak()).isEqualTo(longest);
        assertThat(dailies.streakUpTo(today)).isEqualTo(days.endsWith("P") ? current : 0);
        for (int day = 0; day < days.length(); day++) {
            assertThat(dailies.isForgiven(FIRST.plusDays(day), today)).isEqualTo(days.charAt(day) == 'F');
        }
    }

    @Test
    void aStrayDateInTheFutureDoesNotReplaceAStreakWhoseYesterdayIsForgiven() {
        assertThat(dailies("PPPPPP.........P").currentStreak(FIRST.plusDays(7))).isEqualTo(6);
    }
}
