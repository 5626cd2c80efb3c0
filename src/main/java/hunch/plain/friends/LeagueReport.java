package hunch.plain.friends;

import hunch.base.Message;
import hunch.plain.LineConsole;
import hunch.plain.ProgressLine;
import hunch.play.PlaySession;
import hunch.play.friends.LeagueReviews;
import hunch.play.friends.LeagueWeek;
import hunch.play.friends.Member;
import hunch.text.friends.LeagueWording;
import hunch.text.friends.ShareText;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/** Prints a day of the league, the standings of its week, and the player's own week. */
public final class LeagueReport {
    private final LineConsole console;
    private final PlaySession session;
    private final LeagueReviews reviews;

    public LeagueReport(LineConsole console, PlaySession session) {
        this.console = console;
        this.session = session;
        this.reviews = new LeagueReviews(session.reviews());
    }

    public void print(LocalDate date) {
        LeagueWeek week = session.league().week(date);
        week.problems().forEach(console::warn);
        Map<Member, Double> play = ProgressLine.showing(console, progress -> reviews.play(week, date, progress));
        console.say("title", Message.of("league.name"), LeagueWording.date(date));
        if (week.day(date).dailies().isEmpty()) {
            console.say("league.day.empty");
        }
        week.membersOn(date).stream().filter(week.day(date)::wasPlayedBy).forEach(member -> {
            console.say(LeagueWording.name(member));
            week.day(date)
                    .roundsOf(member)
                    .forEach(round -> console.streams()
                            .println("  "
                                    + console.words()
                                            .say(new ShareText(session, "", console.lacksEmoji())
                                                    .line(reviews.of(round)))));
        });
        console.blankLine();
        if (week.hasFriends()) {
            console.say("league.week.of", week.monday());
            week.standings().forEach(standing -> printStanding(standing, play.getOrDefault(standing.member(), 0.0)));
        } else {
            console.say("league.how.plain");
        }
        console.blankLine();
        long days =
                week.days().stream().filter(day -> day.wasPlayedBy(week.you())).count();
        console.say(List.of(Message.of("league.own.days", days), LeagueWording.coach(week.againstCoach())));
    }

    private void printStanding(LeagueWeek.Standing standing, double play) {
        boolean ascii = console.lacksEmoji();
        console.say(
                "league.standing",
                LeagueWording.name(standing.member()),
                LeagueWording.points(standing.results(), ascii),
                LeagueWording.points(play, ascii),
                standing.days());
    }
}
