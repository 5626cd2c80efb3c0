package hunch.plain.progress;

import hunch.base.Message;
import hunch.core.Bests;
import hunch.core.Dailies;
import hunch.core.Game;
import hunch.core.Variant;
import hunch.plain.LineConsole;
import hunch.plain.ProgressLine;
import hunch.play.PlaySession;
import hunch.play.progress.HabitFigures;
import hunch.play.progress.Par;
import hunch.play.progress.Trend;
import hunch.play.progress.VariantFigures;
import hunch.text.Numerals;
import hunch.text.progress.HabitWording;
import hunch.text.progress.StatsWording;
import hunch.text.round.RoundWording;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Prints the best scores, the statistics and the calendar of dailies. */
public final class ProgressReport {
    private static final int BAR_CELLS = 30;
    private static final int BANDS = 12;
    private static final int CALENDAR_WEEKS = 4;

    private final LineConsole console;
    private final PlaySession session;

    public ProgressReport(LineConsole console, PlaySession session) {
        this.console = console;
        this.session = session;
    }

    /** Formats one line of a bar chart, in which the amount {@code most} fills the whole bar. */
    public static String bar(String label, int amount, int most) {
        String bar = "#".repeat(Numerals.barLength(amount, most, BAR_CELLS));
        return " ".repeat(Math.max(0, 9 - label.length())) + label + "  " + (bar + " " + amount).strip();
    }

    public void scores() {
        Bests scores = session.store().history().bests();
        List<VariantFigures> played = session.finishedRounds().statistics();
        List<VariantFigures> unreviewed = new ArrayList<>();
        console.showWarnings();
        boolean any = false;
        for (Game<?> game : session.catalog().games()) {
            for (Variant<?> variant :
                    game.variants().all().stream().filter(scores::has).toList()) {
                any = true;
                console.say(variant.fullTitle());
                for (boolean hinted : List.of(false, true)) {
                    Message kind = Message.of(hinted ? "scores.hinted" : "scores.unaided");
                    scores.of(variant, hinted)
                            .ifPresent(best ->
                                    console.say("plain.score", kind, RoundWording.best(game, best), best.date()));
                }
                played.stream()
                        .filter(figures -> figures.variant().equals(variant))
                        .forEach(figures -> session.trends()
                                .known(figures)
                                .ifPresentOrElse(
                                        trend -> HabitWording.form(trend).ifPresent(this::indented),
                                        () -> unreviewed.add(figures)));
            }
        }
        if (!any) {
            console.say("scores.empty");
        }
        unreviewed.forEach(figures -> HabitWording.form(trend(figures))
                .ifPresent(form -> console.say("title", figures.variant().fullTitle(), form)));
    }

    public void statistics() {
        List<VariantFigures> all = session.finishedRounds().statistics();
        console.showWarnings();
        if (all.isEmpty()) {
            console.say("stats.empty");
        }
        for (VariantFigures figures : all) {
            describe(figures);
            console.blankLine();
        }
        Dailies dailies = session.dailies().finished();
        if (!dailies.isEmpty()) {
            console.say(StatsWording.dailyStreak(dailies, session.today()));
        }
        // The trends come last, because reviewing rounds for the first time takes a while.
        all.forEach(this::describeTrend);
    }

    private void describe(VariantFigures figures) {
        Optional<Par> par = figures.par();
        console.say(figures.variant().fullTitle());
        console.say(StatsWording.overview(figures));
        console.say(StatsWording.against(figures, par));
        List<VariantFigures.Band> bands = figures.spread(par, BANDS);
        int most = bands.stream().mapToInt(VariantFigures.Band::rounds).max().orElse(0);
        for (VariantFigures.Band band : bands) {
            String mark = par.filter(known -> known.liesIn(band)).isPresent()
                    ? "  < " + console.words().say("stats.par-mark")
                    : "";
            console.streams().println(bar(StatsWording.label(figures, band), band.rounds(), most) + mark);
        }
        List<Double> shares = figures.faceShares();
        if (!shares.isEmpty()) {
            console.say(StatsWording.draws(figures, shares.size()));
            console.say(Message.verbatim(IntStream.range(0, shares.size())
                    .mapToObj(draw -> Message.of("labelled", draw + 1, Numerals.percent(shares.get(draw))))
                    .toList()));
        }
    }

    private void describeTrend(VariantFigures figures) {
        Trend trend = trend(figures);
        if (trend.costs().isEmpty() && trend.worths().isEmpty()) {
            return;
        }
        Par par = figures.par().orElseThrow();
        console.say("labelled", figures.variant().fullTitle(), StatsWording.change(trend));
        StatsWording.luckAside(par, trend).ifPresent(this::indented);
        if (trend.givenUp() > 0) {
            indented(Message.of(
                    "progress.given-up", trend.givenUp(), trend.worths().size()));
        }
        HabitWording.form(trend).ifPresent(this::indented);
        for (HabitFigures habit : HabitWording.named(trend)) {
            indented(Message.of(
                    "stats.habit",
                    HabitWording.figures(par.measure(), habit),
                    habit.habit().tip()));
        }
    }

    private Trend trend(VariantFigures figures) {
        return session.trends().known(figures).orElseGet(() -> {
            console.say("stats.reviewing", figures.variant().fullTitle());
            return ProgressLine.showing(console, progress -> session.trends().of(figures, progress));
        });
    }

    private void indented(Message line) {
        console.streams().print("  ");
        console.say(line);
    }

    /** Prints a line for each recent week in which a daily was finished, and for each forgiven day. */
    public void calendar(Dailies dailies, LocalDate today) {
        for (int weeksAgo = CALENDAR_WEEKS - 1; weeksAgo >= 0; weeksAgo--) {
            LocalDate monday = today.with(DayOfWeek.MONDAY).minusWeeks(weeksAgo);
            List<Message> days = monday.datesUntil(monday.plusWeeks(1))
                    .filter(date -> dailies.finishedOn(date) > 0)
                    .map(date -> Message.of("day." + date.getDayOfWeek().getValue()))
                    .toList();
            if (!days.isEmpty()) {
                console.say("plain.week", monday, days);
            }
            monday.datesUntil(monday.plusWeeks(1))
                    .filter(date -> dailies.isForgiven(date, today))
                    .forEach(date -> console.say("plain.week.forgiven", date));
        }
    }
}
