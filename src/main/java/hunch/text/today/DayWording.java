package hunch.text.today;

import hunch.base.Message;
import hunch.core.Dailies;
import java.time.LocalDate;

/** Puts the daily streak into words. */
public final class DayWording {

    private DayWording() {}

    /** Returns the sentence that says whether the daily streak is running, has ended or has not begun. */
    public static Message streak(Dailies dailies, LocalDate today) {
        int days = dailies.currentStreak(today);
        if (days > 0) {
            return Message.of(
                    dailies.finishedOn(today) > 0 ? "daily.streak" : "daily.streak.open",
                    days,
                    dailies.longestStreak());
        }
        return dailies.lastBefore(today)
                .map(last -> Message.of("daily.streak.ended", dailies.streakUpTo(last), last))
                .orElse(Message.of("daily.streak.none"));
    }
}
