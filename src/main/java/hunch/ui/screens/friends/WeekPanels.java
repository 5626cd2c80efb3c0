package hunch.ui.screens.friends;

import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.play.friends.LeagueDay;
import hunch.play.friends.LeagueWeek;
import hunch.play.friends.Member;
import hunch.text.friends.LeagueWording;
import hunch.ui.HunchWindow;
import hunch.ui.style.Glyphs;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.BarChart;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Widget;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The two panels under the day's table: the standings, and the local player's own week.
 *
 * @param play the points by play, which are empty until every round is reviewed
 * @param coach the week against the coach, which is empty until the coach has played
 */
record WeekPanels(
        HunchWindow window,
        LeagueWeek week,
        Optional<Map<Member, Double>> play,
        Optional<LeagueWeek.CoachTally> coach) {
    private static final int NAME_WIDTH = 15;
    private static final int DAY_WIDTH = 4;

    /** Builds the standings or, with no friend in the week, the steps that fill them. */
    Component standings(Member chosen) {
        if (!week.hasFriends()) {
            return Widget.of(pen -> {
                Pen inside = pen.area(LeagueRows.INDENT, 1, pen.width() - LeagueRows.INDENT - 1, pen.height());
                int row = inside.paragraph(0, window.line(Message.of("league.how"), Ink.INFO)) + 1;
                for (int step = 1; step <= 3; step++) {
                    inside.text(0, row, step + ".", Ink.ACCENT);
                    row = inside.from(3, 0).paragraph(row, window.line(Message.of("league.how." + step), Ink.TEXT));
                }
            });
        }
        return Widget.of(pen -> paintStandings(pen, chosen));
    }

    private void paintStandings(Pen pen, Member chosen) {
        Map<Member, Double> results = week.standings().stream()
                .collect(Collectors.toMap(LeagueWeek.Standing::member, LeagueWeek.Standing::results));
        String playHeading = window.say("league.play");
        int playWidth = Math.max(playHeading.length() + 1, (pen.width() - NAME_WIDTH) / 2);
        int playColumn = pen.width() - playWidth;
        pen.text(NAME_WIDTH, 0, window.say("league.results"), Ink.DIM);
        pen.text(playColumn, 0, playHeading, Ink.DIM);
        LeagueRows.paint(window, pen, week.members(), chosen, (row, member) -> {
            row.text(LeagueRows.INDENT, 0, LeagueRows.name(window, member, NAME_WIDTH - LeagueRows.INDENT - 1));
            row.text(NAME_WIDTH, 0, bar(results, member, playColumn - NAME_WIDTH, Ink.INFO));
            row.text(
                    playColumn,
                    0,
                    play.map(points -> bar(points, member, playWidth, Ink.GOOD)).orElse(Line.of("…", Ink.DIM)));
        });
    }

    private Line bar(Map<Member, Double> points, Member member, int width, Ink ink) {
        boolean ascii = window.appearance().palette().glyphs() == Glyphs.ASCII;
        double most = Collections.max(points.values());
        double own = points.getOrDefault(member, 0.0);
        int figures = LeagueWording.points(Math.floor(most) + 1.5, ascii).length();
        Line bar = BarChart.bar(own, most, width - figures - 2, ink);
        return bar.plus((bar.width() > 0 ? " " : "") + LeagueWording.points(own, ascii), Ink.TEXT);
    }

    /** Builds the days that the local player played, with {@code shown} lit, and their tally against the coach. */
    Component ownWeek(LocalDate shown) {
        return Widget.of(pen -> {
            Pen days = pen.area((pen.width() - week.days().size() * DAY_WIDTH + 2) / 2, 1, pen.width(), 2);
            for (LeagueDay day : week.days()) {
                int weekday = day.date().getDayOfWeek().getValue();
                boolean played = day.wasPlayedBy(week.you());
                days.text(
                        (weekday - 1) * DAY_WIDTH,
                        0,
                        window.say("day." + weekday),
                        day.date().equals(shown) ? Ink.STRONG : Ink.DIM);
                days.text((weekday - 1) * DAY_WIDTH, 1, played ? "●" : "·", played ? Ink.GOOD : Ink.DIM);
            }
            Pen text = pen.area(1, 4, pen.width() - 2, pen.height());
            int row = text.paragraph(
                    0,
                    coach.map(tally -> window.line(LeagueWording.coach(tally), Ink.TEXT))
                            .orElse(Line.of("…", Ink.DIM)));
            if (week.hasFriends()) {
                text.paragraph(Math.max(3, row), window.line(Message.of("league.paste"), Ink.INFO));
            }
        });
    }
}
