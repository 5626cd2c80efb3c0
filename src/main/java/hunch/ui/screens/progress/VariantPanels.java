package hunch.ui.screens.progress;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.tall;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.base.Lists;
import hunch.base.Message;
import hunch.coach.Habit;
import hunch.coach.Measure;
import hunch.core.Bests;
import hunch.play.progress.HabitFigures;
import hunch.play.progress.Par;
import hunch.play.progress.Trend;
import hunch.play.progress.Trends;
import hunch.play.progress.VariantFigures;
import hunch.text.Numerals;
import hunch.text.progress.HabitWording;
import hunch.text.progress.StatsWording;
import hunch.text.round.RoundWording;
import hunch.ui.HunchWindow;
import hunch.ui.Job;
import hunch.ui.screens.Placeholder;
import hunch.ui.screens.ProgressGauge;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.ColumnChart;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.TextBlock;
import hunch.ui.widgets.Widget;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The Progress screen's panels for one variant. Par and the trend are computed in the background. */
final class VariantPanels {
    private static final int MOST_BANDS = 12;
    private static final int BAND_WIDTH = 5;

    private record Counts(Optional<Par> par, List<Message> sentences, List<Double> faceShares) {}

    private final HunchWindow window;
    private final Message name;
    private final VariantFigures figures;
    private final Bests bests;
    private final Job<Counts> counts;
    private final Job<Trend> trend;

    VariantPanels(HunchWindow window, Trends trends, ProgressEntry entry) {
        this.window = window;
        this.name = entry.fullTitle();
        this.figures = entry.figures();
        this.bests = entry.bests();
        this.counts = window.work(
                () -> {
                    Optional<Par> par = figures.par();
                    return new Counts(
                            par,
                            Lists.plus(StatsWording.overview(figures), StatsWording.against(figures, par)),
                            figures.faceShares());
                },
                ready -> {});
        this.trend = window.workWithProgress(progress -> trends.of(figures, progress), ready -> {});
    }

    void cancel() {
        counts.cancel();
        trend.cancel();
    }

    /** Builds the overview tab: whether the player is improving, the costliest habit, and the best scores. */
    Component overview(TerminalSize room) {
        int width = room.getColumns() - Frame.COLUMNS;
        String title = window.say(name);
        TextBlock best = new TextBlock(bestLines());
        Component bestPanel = tall(best.rowsAt(width) + Frame.ROWS, new Frame(window.say("progress.best"), best));
        if (trend.running() || counts.running()) {
            return column(grow(new Frame(title, ProgressGauge.of(window, trend))), bestPanel);
        }
        Counts counted = counts.value().orElseThrow();
        Trend known = trend.value().orElseThrow();
        if (counted.par().isEmpty() || known.worths().isEmpty()) {
            boolean measurable = counted.par().isPresent() && figures.variant().hasChoices();
            return column(
                    grow(new Frame(
                            title,
                            new TextBlock(window.line(
                                            measurable
                                                    ? Message.of("progress.no-rounds")
                                                    : Lists.last(counted.sentences()),
                                            Ink.TEXT))
                                    .inTheMiddle())),
                    bestPanel);
        }
        Par par = counted.par().get();
        TextBlock summary = new TextBlock(
                window.line(StatsWording.change(known), Ink.STRONG),
                window.line(StatsWording.luckAside(par, known).orElseThrow(), Ink.DIM));
        Message caption = known.givenUp() == 0
                ? Message.of("progress.chart")
                : Message.of(
                        "progress.chart.given-up",
                        known.givenUp(),
                        known.worths().size());
        TextBlock habit = new TextBlock(habitLines(par.measure(), known));
        return column(
                grow(new Frame(title, column(summary.fitted(width), grow(WorthChart.of(window, par, known.worths()))))
                        .caption(window.line(caption, Ink.DIM))),
                tall(
                        habit.rowsAt(width) + Frame.ROWS,
                        new Frame(window.say("progress.habit"), habit)
                                .corner(Line.of("d ", Ink.ACCENT).plus(window.say("key.drills"), Ink.DIM))),
                bestPanel);
    }

    /** Returns the player's costliest habit, or empty if there is none or the trend is still being computed. */
    Optional<Habit> costliestHabit() {
        return trend.value()
                .flatMap(known -> known.habits().stream().findFirst())
                .map(HabitFigures::habit);
    }

    private List<Line> habitLines(Measure measure, Trend known) {
        return known.habits().stream()
                .findFirst()
                .map(habit -> List.of(
                        window.line(HabitWording.figures(measure, habit), Ink.WARN),
                        window.line(habit.habit().tip(), Ink.TEXT)))
                .orElse(List.of(window.line(Message.of("stats.habits.none"), Ink.DIM)));
    }

    private List<Line> bestLines() {
        List<Line> lines = Stream.of(false, true)
                .flatMap(hinted -> bests
                        .of(figures.variant(), hinted)
                        .map(best -> window.line(
                                        Message.of(
                                                "labelled",
                                                Message.of(hinted ? "scores.hinted" : "scores.unaided"),
                                                RoundWording.best(figures.game(), best)),
                                        Ink.TEXT)
                                .plus("  " + best.date(), Ink.DIM))
                        .stream())
                .toList();
        return lines.isEmpty() ? List.of(window.line(Message.of("scores.open.about"), Ink.DIM)) : lines;
    }

    /** Builds the statistics tab: the counts, the spread of results and, in a game with dice, each face's share. */
    Component statistics() {
        String title = window.say(name);
        if (counts.running() || figures.played() == 0) {
            return Placeholder.framed(window, name, Message.of(counts.running() ? "thinking" : "stats.empty"));
        }
        Counts counted = counts.value().orElseThrow();
        Frame spread = new Frame(title, Widget.of(pen -> paintSpread(pen, counted)))
                .caption(
                        counted.par()
                                        .filter(par -> par.measure() != Measure.CHANCE)
                                        .isEmpty()
                                ? Line.EMPTY
                                : Line.of("◆ " + window.say("stats.par-mark"), Ink.ACCENT));
        return counted.faceShares().isEmpty()
                ? spread
                : column(
                        grow(spread),
                        tall(
                                8,
                                new Frame(
                                        window.say("stats.panel.draws"),
                                        Widget.of(pen -> paintFaces(pen, counted.faceShares())))));
    }

    private void paintSpread(Pen pen, Counts counted) {
        int top = 0;
        for (Message sentence : counted.sentences()) {
            top = pen.paragraph(top, window.line(sentence, Ink.TEXT));
        }
        List<VariantFigures.Band> bands =
                figures.spread(counted.par(), Math.min(MOST_BANDS, pen.width() / BAND_WIDTH - 1));
        List<ColumnChart.Column> columns = bands.stream()
                .map(band -> counted.par().filter(par -> par.liesIn(band)).isPresent()
                        ? new ColumnChart.Column("◆" + band.from(), band.rounds(), Ink.ACCENT)
                        : new ColumnChart.Column(
                                StatsWording.figure(figures.game(), band.from()), band.rounds(), Ink.INFO))
                .toList();
        Pen below = pen.from(0, top + 1);
        bands.stream()
                .mapToInt(VariantFigures.Band::rounds)
                .max()
                .ifPresent(most -> new ColumnChart(columns)
                        .broad()
                        .scale(Integer.toString(most))
                        .paint(below));
    }

    private void paintFaces(Pen pen, List<Double> shares) {
        int top = pen.paragraph(0, window.line(StatsWording.draws(figures, shares.size()), Ink.TEXT));
        List<ColumnChart.Column> columns = IntStream.range(0, shares.size())
                .mapToObj(face -> new ColumnChart.Column(Integer.toString(face + 1), shares.get(face), Ink.INFO))
                .toList();
        new ColumnChart(columns)
                .broad()
                .scale(window.say(Numerals.percent(Collections.max(shares))))
                .paint(pen.from(0, top));
    }
}
