package hunch.play.codes;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.Results;
import hunch.World;
import hunch.base.SeededRandom;
import java.time.LocalDate;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class DayCodesTest {
    private static final LocalDate DATE = LocalDate.of(2026, 12, 29);

    private final DayCodes codes = new DayCodes(World.CATALOG);

    @Test
    void aDayComesBackWithItsMovesHintsAndTimes() {
        SeededRandom random = new SeededRandom(1);
        for (int days = 0; days < 14; days++) {
            DayResult day = Results.randomDay(DATE.plusDays(days), random);
            String code = codes.encode(day);

            assertThat(codes.decode(code).orElseThrow()).isEqualTo(day);
            assertThat(codes.decode(code.toLowerCase(Locale.ROOT).replace("-", ""))
                            .orElseThrow())
                    .isEqualTo(day);
        }
    }
}
