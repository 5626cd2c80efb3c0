package hunch.store;

import static hunch.store.Rounds.TODAY;
import static hunch.store.Rounds.begun;
import static hunch.store.Rounds.daily;
import static hunch.store.Rounds.givenUp;
import static hunch.store.Rounds.missed;
import static hunch.store.Rounds.won;
import static hunch.store.TestHome.best;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.Dailies;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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

        Dailies dailies = Dailies.of(home.open().history().rounds());
        assertThat(dailies.currentStreak(TODAY)).isEqualTo(current);
        assertThat(dailies.longestStreak()).isEqualTo(longest);
    }

    @Test
    void anyFinishedDailyOfAnyGameCounts() {
        store.record(won(daily(1, "guess", TODAY.minusDays(2)), 3));
        store.record(givenUp(daily(2, "mastermind", TODAY.minusDays(1))));
        store.record(missed(daily(3, "guess", TODAY), 10));
        store.record(givenUp(daily(4, "dice", TODAY)));

        Dailies dailies = Dailies.of(store.history().rounds());
        assertThat(dailies.isEmpty()).isFalse();
        assertThat(dailies.currentStreak(TODAY)).isEqualTo(3);
        assertThat(dailies.finishedOn(TODAY)).isEqualTo(2);
        assertThat(dailies.finished("mastermind", TODAY)).isFalse();
    }

    @Test
    void otherRoundsAndUnfinishedDailiesDoNotCount() {
        store.record(givenUp(begun(1)));
        store.record(givenUp(daily(2, "guess", TODAY)).asPractice());
        store.saves().save(daily(3, "guess", TODAY));

        assertThat(Dailies.of(store.history().rounds()).isEmpty()).isTrue();
    }

    @Test
    void aYearOfDailiesIsOneStreak() throws IOException {
        home.write(
                "history.jsonl",
                IntStream.range(0, 365)
                        .mapToObj(day -> Rounds.line(givenUp(daily(day, "guess", TODAY.minusDays(day)))))
                        .collect(Collectors.joining()));
        assertThat(Dailies.of(store.history().rounds()).currentStreak(TODAY)).isEqualTo(365);
    }

    @Test
    void aDailyThatWasPlayedBeforeAResetIsPracticeAfterItAndNoStreak() {
        store.record(won(daily(1, "guess", TODAY), 4));
        new Backups(store).reset().orElseThrow();
        Store next = home.open();
        assertThat(next.history().isDailySpent("guess", TODAY)).isTrue();
        assertThat(next.history().isDailySpent("dice", TODAY)).isFalse();
        assertThat(next.record(won(daily(2, "guess", TODAY), 1))).isEqualTo(RoundAdded.AS_PRACTICE);
        assertThat(best(next)).isZero();
        assertThat(Dailies.of(next.history().rounds()).isEmpty()).isTrue();
        new Backups(next).reset().orElseThrow();
        assertThat(home.open().history().isDailySpent("guess", TODAY)).isTrue();
    }

    @Test
    void anExportFromBeforeAResetBringsItsDailiesBack() {
        store.record(won(daily(1, "guess", TODAY), 4));
        new Backups(store).exportTo(temporary.resolve("export.json"), () -> false);
        new Backups(store).reset();
        new Backups(store).importFrom(temporary.resolve("export.json"));
        assertThat(Dailies.of(store.history().rounds()).currentStreak(TODAY)).isEqualTo(1);
    }

    @Test
    void aResetRemembersTheDailiesOfTheLastMonthOnly() {
        store.record(won(daily(1, "guess", TODAY.minusDays(31)), 4));
        store.record(won(daily(2, "guess", TODAY.minusDays(30)), 4));

        new Backups(store).reset().orElseThrow();

        assertThat(home.open().history().isDailySpent("guess", TODAY.minusDays(31)))
                .isFalse();
        assertThat(home.open().history().isDailySpent("guess", TODAY.minusDays(30)))
                .isTrue();
    }
}
