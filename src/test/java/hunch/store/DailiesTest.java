package hunch.store;

import static hunch.store.Rounds.TODAY;
import static hunch.store.Rounds.begun;
import static hunch.store.Rounds.daily;
import static hunch.store.Rounds.givenUp;
import static hunch.store.Rounds.missed;
import static hunch.store.Rounds.won;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.store.json.Flaw;
import hunch.store.json.JsonObject;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DailiesTest extends InTemporaryHome {
    @ParameterizedTest(name = "{3}")
    @CsvSource({
        "-2 -1 0, 3, 3, up to today",
        "-2 -1, 2, 2, today is still to be played",
        "-3 -2, 0, 2, yesterday was missed",
        "-5 -4 -3 -1 0, 2, 3, an earlier run was longer",
        "-1 0 1, 3, 3, after travelling west",
        "5 6 7, 3, 3, the clock was set back",
        "-1 0 9000, 2, 2, one stray date in the far future",
        "0 -2 -1, 3, 3, a gap is filled later"
    })
    void aStreakCountsConsecutiveDates(String days, int current, int longest, String story) {
        int number = 0;
        for (String day : days.split(" ")) {
            store.record(givenUp(daily(++number, "guess", TODAY.plusDays(Integer.parseInt(day)))));
        }

        Dailies dailies = home.open().dailies();
        assertThat(dailies.currentStreak(TODAY)).isEqualTo(current);
        assertThat(dailies.longestStreak()).isEqualTo(longest);
    }

    @Test
    void anyFinishedDailyOfAnyGameCounts() {
        store.record(won(daily(1, "guess", TODAY.minusDays(2)), 3));
        store.record(givenUp(daily(2, "mastermind", TODAY.minusDays(1))));
        store.record(missed(daily(3, "guess", TODAY), 10));
        store.record(givenUp(daily(4, "dice", TODAY)));

        Dailies dailies = store.dailies();
        assertThat(dailies.isEmpty()).isFalse();
        assertThat(dailies.currentStreak(TODAY)).isEqualTo(3);
        assertThat(dailies.finishedOn(TODAY)).isEqualTo(2);
        assertThat(dailies.finished("mastermind", TODAY)).isFalse();
    }

    @Test
    void otherRoundsAndUnfinishedDailiesDoNotCount() {
        store.record(givenUp(begun(1)));
        store.record(givenUp(daily(2, "guess", TODAY)).asPractice());
        store.save(daily(3, "guess", TODAY));

        assertThat(store.dailies().isEmpty()).isTrue();
    }

    @Test
    void aYearOfDailiesTakesLittleRoomInTheSummary() throws IOException {
        home.write(
                "history.jsonl",
                IntStream.range(0, 365)
                        .mapToObj(day -> Rounds.line(givenUp(daily(day, "guess", TODAY.minusDays(day)))))
                        .collect(Collectors.joining()));

        assertThat(store.dailies().currentStreak(TODAY)).isEqualTo(365);
        assertThat(home.read("summary.json"))
                .contains("\"2026-01-27\": \"" + "ff".repeat(41) + "1f\"")
                .hasSizeLessThan(2000);
    }

    @Property(seed = "1", tries = 200)
    void aStoredSetHoldsExactlyTheDatesThatWereAdded(@ForAll List<@IntRange(max = 40) Integer> days) throws Flaw {
        // A block ends in the middle of these dates.
        LocalDate first = LocalDate.parse("2026-01-07");
        DateSet added = new DateSet();
        days.forEach(day -> added.add(first.plusDays(day)));

        DateSet runs = DateSet.read(JsonObject.EMPTY.with("runs", added.toJson()), "runs");

        int longest = 0;
        int run = 0;
        for (int day = -1; day <= 41; day++) {
            assertThat(runs.contains(first.plusDays(day))).isEqualTo(days.contains(day));
            run = days.contains(day) ? run + 1 : 0;
            longest = Math.max(longest, run);
        }
        assertThat(runs.longestRun()).isEqualTo(longest);
    }
}
