package hunch.tui.screen;

import hunch.core.Measure;
import hunch.core.Message;
import hunch.play.Trend;
import hunch.play.VariantFigures;
import hunch.text.Numerals;
import hunch.text.StatsWording;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.draw.Line;
import hunch.tui.window.Bindings;
import hunch.tui.window.Job;
import hunch.tui.window.Page;
import hunch.tui.window.Shortcut;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The statistics, one variant at a time. The counts come first; the trend needs reviews, and follows. */
final class StatsPage extends Page {
    private static final int TOP_ROWS = 4;
    private static final int CHART_ROWS = 10;
    private static final int SPREAD_WIDTH = 46;
    private static final String LEVELS = "▁▂▃▄▅▆▇█";

    /** What takes some work to find for one variant. */
    private record Charts(VariantFigures.Par par, List<Double> faceShares) {}

    private final Lobby lobby;
    private final Job<List<VariantFigures>> all;
    private int chosen;
    private Optional<Job<Charts>> charts = Optional.empty();
    private Optional<Job<Trend>> trend = Optional.empty();

    StatsPage(Lobby lobby) {
        super(lobby.desk());
        this.lobby = lobby;
        this.all = work(() -> lobby.session().records().statistics());
    }

    @Override
    protected Message title() {
        return Message.of("menu.stats");
    }

    @Override
    protected Optional<Message> help() {
        return Optional.of(Message.of("stats.help"));
    }

    @Override
    protected void draw(Canvas body) {
        List<VariantFigures> played = all.value().orElse(List.of());
        if (played.isEmpty()) {
            body.panel(say("menu.stats"))
                    .centred(HEIGHT / 2 - 1, say(all.value().isEmpty() ? "reading" : "stats.empty"), Ink.DIM);
            return;
        }
        VariantFigures figures = played.get(chosen);
        if (charts.isEmpty()) {
            charts = Optional.of(work(() -> new Charts(
                    figures.par(),
                    figures.drawShares().map(VariantFigures.DrawShares::shares).orElse(List.of()))));
            trend = Optional.of(work(() -> lobby.session().reviews().trend(figures, share -> {})));
        }
        Canvas topArea = body.rows(0, TOP_ROWS);
        Canvas top = topArea.panel(say(figures.kit().title(figures.variant())));
        topArea.caption("◂ " + say("of", chosen + 1, played.size()) + " ▸", Ink.ACCENT);
        topArea.onClick(() -> turn(1, played.size()));
        List<Message> overview = StatsWording.overview(figures);
        top.text(0, 0, say(overview.get(0)), Ink.STRONG);
        top.text(0, 1, say(overview.get(1)), Ink.TEXT);
        charts.flatMap(Job::value)
                .ifPresentOrElse(
                        ready -> drawCharts(body.from(0, TOP_ROWS), figures, ready),
                        () -> body.from(0, TOP_ROWS).panel("").text(0, 0, say("thinking"), Ink.WARN));
    }

    private void drawCharts(Canvas canvas, VariantFigures figures, Charts ready) {
        boolean hasTrend = figures.kit().rules().hasChoices(figures.variant());
        Canvas upper = hasTrend ? canvas.rows(0, CHART_ROWS + 1) : canvas;
        int width = ready.faceShares().isEmpty() ? WIDTH : SPREAD_WIDTH;
        drawSpread(upper.area(0, 0, width, upper.height()).panel(say("stats.panel.spread")), figures, ready.par());
        if (!ready.faceShares().isEmpty()) {
            drawFaces(upper.from(width, 0).panel(say("stats.panel.faces")), figures, ready.faceShares());
        }
        if (hasTrend) {
            drawTrend(
                    canvas.from(0, upper.height()).panel(say("stats.panel.trend")),
                    ready.par().measure());
        }
    }

    private void drawSpread(Canvas canvas, VariantFigures figures, VariantFigures.Par par) {
        int top = canvas.paragraph(0, say(StatsWording.against(figures, par)), Ink.TEXT);
        List<VariantFigures.Band> bands = figures.spread(par, canvas.height() - top);
        int most = bands.stream().mapToInt(VariantFigures.Band::rounds).max().orElse(0);
        int labelWidth =
                bands.stream().mapToInt(band -> band.label().length()).max().orElse(0);
        String mark = " ◂ " + say("stats.par-mark");
        int cells = canvas.width()
                - labelWidth
                - mark.length()
                - Integer.toString(most).length()
                - 2;
        for (int i = 0; i < bands.size(); i++) {
            VariantFigures.Band band = bands.get(i);
            canvas.area(0, top + i, labelWidth, 1).right(0, band.label(), Ink.DIM);
            canvas.text(
                    labelWidth + 1,
                    top + i,
                    Line.of("■".repeat(Numerals.barLength(band.rounds(), most, cells)), Ink.TITLE)
                            .plus(band.rounds() > 0 ? " " + band.rounds() : "·", Ink.TEXT)
                            .plus(par.liesIn(band) ? mark : "", Ink.ACCENT));
        }
    }

    private void drawFaces(Canvas canvas, VariantFigures figures, List<Double> shares) {
        int top = canvas.paragraph(0, say(StatsWording.draws(figures, shares.size())), Ink.TEXT);
        int cells = canvas.width() - 9;
        double most = Math.max(2.0 / shares.size(), Collections.max(shares));
        for (int face = 0; face < shares.size(); face++) {
            canvas.text(
                    0,
                    top + face,
                    Line.of(face + 1 + " ", Ink.DIM)
                            .plus("■".repeat(Numerals.barLength(shares.get(face), most, cells)), Ink.TITLE));
            canvas.text(2 + Numerals.barLength(1.0 / shares.size(), most, cells), top + face, "│", Ink.ACCENT);
            canvas.right(top + face, say(Numerals.percent(shares.get(face))), Ink.TEXT);
        }
    }

    /** A column for each round, oldest at the left: the lower, the better it was played. */
    private void drawTrend(Canvas canvas, Measure measure) {
        Optional<Trend> ready = trend.flatMap(Job::value);
        if (ready.isEmpty() || ready.get().costs().isEmpty()) {
            canvas.text(0, 0, say(ready.isEmpty() ? "thinking" : "history.empty"), Ink.DIM);
            return;
        }
        List<Double> costs = ready.get().costs();
        int rows = canvas.height() - 1;
        double most = Math.max(0.01, Collections.max(costs));
        for (int round = 0; round < costs.size(); round++) {
            int eighths = Math.max(1, Numerals.barLength(costs.get(round), most, rows * LEVELS.length()));
            for (int row = 0; row * LEVELS.length() < eighths; row++) {
                char level = LEVELS.charAt(Math.min(LEVELS.length(), eighths - row * LEVELS.length()) - 1);
                canvas.text(round * 3, rows - 1 - row, String.valueOf(level).repeat(2), Ink.WARN);
            }
        }
        canvas.text(0, rows, say(StatsWording.trend(measure, ready.get())), Ink.TEXT);
    }

    private void turn(int step, int size) {
        chosen = Math.floorMod(chosen + Integer.signum(step), size);
        charts.ifPresent(Job::cancel);
        trend.ifPresent(Job::cancel);
        charts = Optional.empty();
    }

    @Override
    protected void bind(Bindings keys) {
        int size = all.value().map(List::size).orElse(0);
        if (size > 1) {
            keys.onValue(Shortcut.HORIZONTAL, "key.other-game", step -> turn(step, size));
            keys.onValue(Shortcut.VERTICAL, "", step -> turn(step, size));
        }
        keys.on(Shortcut.CONFIRM, "key.history", () -> desk.open(new HistoryPage(lobby)));
        keys.on(Shortcut.BACK, "key.menu", desk::back);
    }
}
