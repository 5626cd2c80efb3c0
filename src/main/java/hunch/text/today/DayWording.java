package hunch.text.today;

import hunch.base.Message;
import hunch.core.Dailies;
import hunch.core.Goal;
import hunch.core.Round;
import hunch.play.today.DayCard;
import hunch.review.ReviewedRound;
import hunch.text.Numerals;
import hunch.text.review.ReviewWording;
import hunch.text.review.Squares;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;

/** Puts a day's dailies into words, and into the text that is shared. */
public final class DayWording {

    private DayWording() {}

    /** Returns the share text: a line for the date and one for each finished daily. It gives no secret away. */
    public static List<Message> share(DayCard card, boolean ascii) {
        return Stream.concat(
                        Stream.of(Message.of("daily.share.title", card.date(), card.streak())),
                        card.finished().stream().map(daily -> line(daily, ascii)))
                .toList();
    }

    private static Message line(ReviewedRound daily, boolean ascii) {
        Message line = Message.of("pair", daily.game().name(), result(daily));
        line = daily.squares().isEmpty() ? line : Message.of("pair", line, Squares.of(daily, ascii));
        line = daily.accuracy().isEmpty()
                ? line
                : Message.of(
                        "pair", line, ReviewWording.accuracy(daily.accuracy().getAsDouble()));
        return daily.round().hinted() ? Message.of("outcome.hinted", line) : line;
    }

    /** Formats the score without a unit or, in a game scored by time, the time. A round that was not won gives "X". */
    private static String result(ReviewedRound daily) {
        Round round = daily.round();
        if (!round.won()) {
            return "X";
        }
        return daily.game().goal() == Goal.QUICKEST
                ? Numerals.clock(round.millis())
                : Integer.toString(round.outcome().orElseThrow().score());
    }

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
