package hunch.plain;

import hunch.core.GameKit;
import hunch.core.Message;
import hunch.play.PlaySession;
import hunch.play.Statistics;
import hunch.play.Trend;
import hunch.play.VariantFigures;
import hunch.store.Dailies;
import hunch.store.Scores;
import hunch.text.Numerals;
import hunch.text.RoundWording;
import hunch.text.StatsWording;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;

/** The best scores, the statistics and the daily calendar as lines of text. */
public final class Reports {
    private static final int BAR_CELLS = 30;
    private static final int BANDS = 12;
    private static final int CALENDAR_WEEKS = 4;

    private final Conversation talk;
    private final PlaySession session;

    public Reports(Conversation talk, PlaySession session) {
        this.talk = talk;
        this.session = session;
    }

    /** One line of a bar chart. */
    public static String bar(String label, int amount, int most) {
        String bar = "#".repeat(Numerals.barLength(amount, most, BAR_CELLS));
        return " ".repeat(Math.max(0, 9 - label.length())) + label + "  " + (bar + " " + amount).strip();
    }

    public void scores() {
        Scores scores = session.store().scores();
        talk.showWarnings();
        boolean any = false;
        for (GameKit<?> kit : session.catalog().kits()) {
            for (String variant : scores.variants(kit.id())) {
                any = true;
                talk.say(kit.title(variant));
                for (boolean hinted : List.of(false, true)) {
                    Message kind = Message.of(hinted ? "scores.hinted" : "scores.unaided");
                    scores.best(kit.id(), variant, hinted)
                            .ifPresent(
                                    best -> talk.say("plain.score", kind, RoundWording.best(kit, best), best.date()));
                }
            }
        }
        if (!any) {
            talk.say("scores.empty");
        }
    }

    public void statistics() {
        List<VariantFigures> all =
                Statistics.gather(session.catalog(), session.store()).figures();
        talk.showWarnings();
        if (all.isEmpty()) {
            talk.say("stats.empty");
        }
        for (VariantFigures figures : all) {
            describe(figures);
            talk.blankLine();
        }
        if (!session.store().dailies().isEmpty()) {
            talk.say(StatsWording.dailyStreak(session.store().dailies(), session.today()));
        }
        // Last, because rounds that were never reviewed take a while.
        all.forEach(this::describeTrend);
    }

    private void describe(VariantFigures figures) {
        VariantFigures.Par par = figures.par();
        talk.say(figures.kit().title(figures.variant()));
        talk.say(StatsWording.overview(figures));
        talk.say(StatsWording.against(figures, par));
        List<VariantFigures.Band> bands = figures.spread(par, BANDS);
        int most = bands.stream().mapToInt(VariantFigures.Band::rounds).max().orElse(0);
        for (VariantFigures.Band band : bands) {
            String mark = par.liesIn(band) ? "  < " + talk.words().say("stats.par-mark") : "";
            talk.lines().println(bar(band.label(), band.rounds(), most) + mark);
        }
        List<Double> shares = figures.faceShares();
        if (!shares.isEmpty()) {
            talk.say(StatsWording.faces(figures, shares.size()));
            talk.say(Message.verbatim(IntStream.range(0, shares.size())
                    .mapToObj(face -> Message.of("labelled", face + 1, Numerals.percent(shares.get(face))))
                    .toList()));
        }
    }

    private void describeTrend(VariantFigures figures) {
        talk.lines().flush();
        Trend trend = Trend.of(figures, session.store());
        if (!trend.costs().isEmpty()) {
            talk.say(
                    "labelled",
                    figures.kit().title(figures.variant()),
                    StatsWording.trend(figures.par().measure(), trend));
        }
    }

    /** A line for each of the last weeks in which a daily was finished. */
    void calendar(Dailies dailies, LocalDate today) {
        for (int weeksAgo = CALENDAR_WEEKS - 1; weeksAgo >= 0; weeksAgo--) {
            LocalDate monday = today.with(DayOfWeek.MONDAY).minusWeeks(weeksAgo);
            List<Message> days = monday.datesUntil(monday.plusWeeks(1))
                    .filter(date -> dailies.finishedOn(date) > 0)
                    .map(date -> Message.of("day." + date.getDayOfWeek().getValue()))
                    .toList();
            if (!days.isEmpty()) {
                talk.say("plain.week", monday, days);
            }
        }
    }
}
