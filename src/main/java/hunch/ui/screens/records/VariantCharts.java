package hunch.ui.screens.records;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.core.Measure;
import hunch.core.Message;
import hunch.play.records.HabitFigures;
import hunch.play.records.Reviews;
import hunch.play.records.Trend;
import hunch.play.records.VariantFigures;
import hunch.text.HabitWording;
import hunch.text.Numerals;
import hunch.text.ReviewWording;
import hunch.text.StatsWording;
import hunch.ui.HunchWindow;
import hunch.ui.Job;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.Placeholder;
import hunch.ui.screens.ProgressGauge;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.ColumnChart;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.ScrollingText;
import hunch.ui.widgets.TextBlock;
import hunch.ui.widgets.Widget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The charts of one variant's statistics. Each waits for its own job, and the slowest shows its progress. */
final class VariantCharts {
    private static final int MOST_BANDS = 12;
    private static final int BAND_WIDTH = 5;

    /** Less than this is rounding alone. */
    private static final double NO_COST = 1e-6;

    private record Spread(Optional<VariantFigures.Par> par, Optional<VariantFigures.DrawShares> draws) {}

    private final HunchWindow window;
    private final VariantFigures figures;
    private final Job<Spread> spread;
    private final Job<Trend> trend;
    private final ScrollingText habitsText = new ScrollingText();

    VariantCharts(HunchWindow window, Reviews reviews, VariantFigures figures) {
        this.window = window;
        this.figures = figures;
        this.spread = window.work(() -> new Spread(figures.parIfAny(), figures.drawShares()), ready -> {});
        this.trend = window.workWithProgress(progress -> reviews.trend(figures, progress), ready -> {});
    }

    void cancel() {
        spread.cancel();
        trend.cancel();
    }

    Optional<Message> form() {
        return trend.value().flatMap(HabitWording::form);
    }

    void bind(Bindings keys) {
        keys.onValue(Shortcut.PAGING, "key.scroll-habits", habitsText::page).helpOnly();
    }

    Component arrange(TerminalSize room) {
        if (spread.value().isEmpty()) {
            return new Frame("", ProgressGauge.of(window, spread));
        }
        Spread ready = spread.value().get();
        List<Component> upper = new ArrayList<>();
        upper.add(grow(new Frame(window.say("stats.panel.spread"), Widget.of(pen -> paintSpread(pen, ready.par())))
                .corner(
                        ready.par()
                                        .filter(par -> par.measure() != Measure.CHANCE)
                                        .isEmpty()
                                ? Line.EMPTY
                                : Line.of("◆ " + window.say("stats.par-mark"), Ink.ACCENT))));
        ready.draws()
                .ifPresent(draws -> upper.add(grow(new Frame(
                        window.say("stats.panel.draws"), Widget.of(pen -> paintDraws(pen, draws.shares()))))));
        if (ready.par().isEmpty() || !figures.kit().rules().hasChoices(figures.variant())) {
            return row(upper);
        }
        int width = room.getColumns() * 2 / 5;
        Measure measure = ready.par().get().measure();
        return column(
                grow(row(upper)),
                grow(row(grow(costs(measure, room.getColumns() - width)), wide(width, habits(measure)))));
    }

    private void paintSpread(Pen pen, Optional<VariantFigures.Par> par) {
        int top = pen.paragraph(0, window.line(StatsWording.against(figures, par), Ink.TEXT));
        List<VariantFigures.Band> bands = figures.spread(par, Math.min(MOST_BANDS, pen.width() / BAND_WIDTH - 1));
        List<ColumnChart.Column> columns = bands.stream()
                .map(band -> par.filter(known -> known.liesIn(band)).isPresent()
                        ? new ColumnChart.Column("◆" + band.from(), band.rounds(), Ink.ACCENT)
                        : new ColumnChart.Column(
                                StatsWording.figure(figures.kit(), band.from()), band.rounds(), Ink.INFO))
                .toList();
        bands.stream()
                .mapToInt(VariantFigures.Band::rounds)
                .max()
                .ifPresent(most -> new ColumnChart(columns)
                        .broad()
                        .scale(Integer.toString(most))
                        .paint(under(pen, top)));
    }

    /** What lies below a sentence, with a gap where the rows allow one. */
    private static Pen under(Pen pen, int top) {
        return pen.from(0, pen.height() > 10 ? top + 1 : top);
    }

    private void paintDraws(Pen pen, List<Double> shares) {
        int top = pen.paragraph(0, window.line(StatsWording.draws(figures, shares.size()), Ink.TEXT));
        List<ColumnChart.Column> columns = IntStream.range(0, shares.size())
                .mapToObj(draw -> new ColumnChart.Column(Integer.toString(draw + 1), shares.get(draw), Ink.INFO))
                .toList();
        new ColumnChart(columns)
                .broad()
                .scale(window.say(Numerals.percent(Collections.max(shares))))
                .paint(under(pen, top));
    }

    /** A column for each round, oldest at the left: the lower, the better it was played. */
    private Frame costs(Measure measure, int width) {
        String title = window.say("stats.panel.trend");
        if (trend.value().isEmpty()) {
            return new Frame(title, ProgressGauge.of(window, trend));
        }
        List<Double> costs = trend.value().get().costs();
        if (costs.stream().allMatch(cost -> cost < NO_COST)) {
            Message why = Message.of(costs.isEmpty() ? "stats.trend.empty" : "stats.trend.flawless");
            return Placeholder.framed(window, Message.of("stats.panel.trend"), why);
        }
        List<ColumnChart.Column> columns = IntStream.range(0, costs.size())
                .mapToObj(round -> new ColumnChart.Column(
                        Integer.toString(round + 1), costs.get(round), round < costs.size() / 2 ? Ink.INFO : Ink.WARN))
                .toList();
        ColumnChart chart = new ColumnChart(columns)
                .broad()
                .scale(window.say(ReviewWording.amount(measure, Collections.max(costs))));
        TextBlock sentence = new TextBlock(
                window.line(StatsWording.trend(measure, trend.value().get()), Ink.TEXT));
        return new Frame(title, column(sentence.fitted(width - Frame.COLUMNS), grow(chart)))
                .corner(window.say("stats.trend.lower"));
    }

    private Frame habits(Measure measure) {
        List<Line> lines = new ArrayList<>();
        if (trend.value().isPresent()) {
            for (HabitFigures habit : HabitWording.named(trend.value().get())) {
                lines.addAll(lines.isEmpty() ? List.of() : List.of(Line.EMPTY));
                lines.add(Line.of("• ", Ink.WARN).plus(window.line(HabitWording.figures(measure, habit), Ink.TEXT)));
            }
            lines.addAll(lines.isEmpty() ? List.of(Line.of(window.say("stats.habits.none"), Ink.DIM)) : List.of());
        }
        return new Frame(window.say("stats.panel.habits"), habitsText.show(lines));
    }
}
