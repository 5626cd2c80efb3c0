package hunch.play.today;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.core.Deal;
import hunch.core.Round;
import hunch.play.PlaySession;
import hunch.play.codes.GameCodesTest;
import hunch.play.round.RoundEnding;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DailyTest extends InAWorld {
    private RoundEnding finishAt(String zonedDateTime) {
        world.time.set(zonedDateTime);
        PlaySession session = world.session();
        return World.win(session, session.dailies().today(World.game("guess")));
    }

    private int streak() {
        return world.session()
                .dailies()
                .finished()
                .currentStreak(world.session().today());
    }

    /** Released dailies: if this fails, players of two releases get different puzzles on one day. */
    @ParameterizedTest
    @CsvSource({
        "2026-12-25, guess, easy, 98",
        "2026-12-25, mastermind, classic, 1323",
        "2026-12-25, dice, 5-hold, 5 3 2 4 4",
        "2028-02-29, mastermind, classic, 5631",
        "2028-02-29, dice, 5-hold, 2 1 4 3 4"
    })
    void aDateMeansTheSameRoundForEver(String date, String game, String variant, String secret) {
        for (String time : List.of("T00:00+14:00", "T23:59-11:00")) {
            world.time.set(date + time);
            Deal deal = world.session().dailies().today(World.game(game)).deal();
            assertThat(deal.variant().id()).isEqualTo(variant);
            assertThat(GameCodesTest.secret(deal)).isEqualTo(secret);
        }
    }

    @Test
    void aRoundBegunBeforeMidnightBelongsToTheDayItBegan() {
        world.time.set("2026-12-25T23:59+01:00");
        PlaySession session = world.session();
        Round begun = session.dailies().today(World.game("guess"));
        world.time.pass(Duration.ofMinutes(5));
        World.win(session, begun);

        assertThat(world.session().dailies().finished().finished("guess", LocalDate.parse("2026-12-25")))
                .isTrue();
        assertThat(session.dailies().today(World.game("guess")).kind()).isEqualTo(Round.Kind.DAILY);
    }

    @ParameterizedTest
    @CsvSource({
        // The 23-hour day, the 25-hour day, a flight east and a flight west.
        "2027-03-27T23:50+01:00[Europe/Warsaw], 2027-03-28T23:55+02:00[Europe/Warsaw], 2027-03-29T00:05+02:00[Europe/Warsaw]",
        "2027-10-30T00:05+02:00[Europe/Warsaw], 2027-10-31T00:05+02:00[Europe/Warsaw], 2027-11-01T23:55+01:00[Europe/Warsaw]",
        "2027-01-01T22:00+01:00[Europe/Warsaw], 2027-01-02T02:30+05:00[Asia/Tashkent], 2027-01-03T09:00+05:00[Asia/Tashkent]",
        "2027-01-01T00:30+05:00[Asia/Tashkent], 2027-01-02T23:00-08:00[America/Los_Angeles], 2027-01-03T09:00-08:00[America/Los_Angeles]"
    })
    void aStreakCountsDatesAndNotHours(String first, String second, String third) {
        Stream.of(first, second, third).forEach(this::finishAt);
        assertThat(streak()).isEqualTo(3);
    }

    @Test
    void aClockSetBackKeepsTheStreakAndGivesNoSecondGo() {
        Stream.of("2027-01-01T12:00Z", "2027-01-02T12:00Z", "2027-01-03T12:00Z").forEach(this::finishAt);
        RoundEnding again = finishAt("2027-01-01T13:00Z");
        assertThat(again.round().kind()).isEqualTo(Round.Kind.PRACTICE);
        assertThat(streak()).isEqualTo(3);
    }

    @Test
    void aMissedDayEndsTheStreakButNotTheLongest() {
        Stream.of("2027-01-01T12:00Z", "2027-01-02T12:00Z", "2027-01-04T12:00Z").forEach(this::finishAt);
        assertThat(streak()).isEqualTo(1);
        assertThat(world.session().dailies().finished().longestStreak()).isEqualTo(2);
    }

    @Test
    void theCodeOfTodaysDailyStartsThatDailyUntilItIsPlayed() {
        PlaySession session = world.session();
        Deal deal = session.dailies().today(World.game("mastermind")).deal();
        assertThat(World.win(session, session.dailies().roundOfCode(deal))
                        .round()
                        .kind())
                .isEqualTo(Round.Kind.DAILY);
        assertThat(session.dailies().roundOfCode(deal).kind()).isEqualTo(Round.Kind.PRACTICE);
    }

    @Test
    void theCodeOfADailyFromAZoneAheadIsNoFreeLookAtIt() {
        Deal tomorrows = Deal.daily(World.game("guess"), LocalDate.parse("2026-12-26"));
        PlaySession session = world.session();
        World.win(session, session.dailies().roundOfCode(tomorrows));
        assertThat(finishAt("2026-12-26T12:00Z").round().kind()).isEqualTo(Round.Kind.PRACTICE);
        assertThat(session.dailies()
                        .roundOfCode(Deal.daily(World.game("guess"), LocalDate.parse("2026-12-24")))
                        .kind())
                .isEqualTo(Round.Kind.PRACTICE);
    }

    @Test
    void aDailyThatWasBegunIsContinued() {
        PlaySession session = world.session();
        session.rounds()
                .open(World.game("guess"), session.dailies().today(World.game("guess")))
                .move("50");
        assertThat(world.session().dailies().today(World.game("guess")).moves()).containsExactly("50");
    }
}
