package hunch.text.friends;

import hunch.base.Message;
import hunch.play.codes.Chat;
import hunch.play.friends.CardsAdded;
import hunch.play.friends.LeagueWeek;
import hunch.play.friends.Member;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** Builds the messages about the league for both front ends. */
public final class LeagueWording {
    private LeagueWording() {}

    /** Returns the member's name, which for the local player is always marked. */
    public static Message name(Member member) {
        return member.you() && !member.name().isEmpty()
                ? Message.of("pair", member.name(), Message.of("league.you"))
                : member.label();
    }

    /** Writes points with their half as "½", or as ".5" in ASCII. */
    public static String points(double points, boolean ascii) {
        long whole = (long) points;
        if (whole == points) {
            return Long.toString(whole);
        }
        return ascii ? whole + ".5" : (whole == 0 ? "" : whole) + "½";
    }

    /** Writes a date with its weekday, such as "Tuesday 2026-12-29". */
    public static Message date(LocalDate date) {
        return Message.of("pair", Message.of("league.day." + date.getDayOfWeek().getValue()), date);
    }

    public static Message coach(LeagueWeek.CoachTally tally) {
        return tally.rounds() == 0
                ? Message.of("league.coach.none")
                : Message.of("league.coach", tally.matchedOrBeaten(), tally.rounds());
    }

    /** Says what was new in a chat and what was passed over. The report's problems are not among the sentences. */
    public static List<Message> added(CardsAdded report) {
        if (report.foundNothing()) {
            return List.of(Message.of("league.added.no-card"));
        }
        List<String> names =
                report.added().stream().map(Chat.Card::name).distinct().toList();
        List<Message> sentences = new ArrayList<>();
        sentences.add(
                names.isEmpty()
                        ? Message.of("league.added.nothing")
                        : Message.of("league.added", report.added().size(), names));
        if (report.known() > 0) {
            sentences.add(Message.of("league.added.known", report.known()));
        }
        if (report.own() > 0) {
            sentences.add(Message.of("league.added.own", report.own()));
        }
        if (!report.unsigned().isEmpty()) {
            sentences.add(Message.of("league.added.unsigned", report.unsigned().size()));
        }
        return sentences;
    }
}
