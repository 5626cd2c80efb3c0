package hunch.ui.screens.records;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Panel;
import hunch.core.Message;
import hunch.play.records.VariantFigures;
import hunch.text.StatsWording;
import hunch.ui.Job;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.Placeholder;
import hunch.ui.screens.Routes;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.LargeNumber;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.RowList;
import hunch.ui.widgets.Widget;
import java.util.List;
import java.util.Optional;

/** The statistics, one variant at a time. The counts come first; what needs the coach follows. */
public final class StatsScreen extends Screen {
    private static final int LIST_FROM = 124;
    private static final int LIST_WIDTH = 44;
    private static final int LARGE_FIGURES_FROM = 32;

    private final Routes routes;
    private final RowList<VariantFigures> list = new RowList<>(this::paintVariant);
    private final Job<List<VariantFigures>> all;
    private Optional<VariantCharts> charts = Optional.empty();

    public StatsScreen(Routes routes) {
        super(routes.navigator());
        this.routes = routes;
        this.all = work(
                routes.session().records()::statistics,
                played -> list.show(played).chosen().ifPresent(this::chart));
        list.onChange(this::chart);
    }

    private void chart(VariantFigures figures) {
        charts.ifPresent(VariantCharts::cancel);
        charts = Optional.of(new VariantCharts(this, routes.session().reviews(), figures));
    }

    @Override
    protected Message title() {
        return Message.of("menu.stats");
    }

    @Override
    protected Message help() {
        return Message.of("stats.help");
    }

    @Override
    protected Component body(TerminalSize room) {
        if (charts.isEmpty()) {
            return Placeholder.framed(this, title(), Message.of(all.running() ? "history.reading" : "stats.empty"));
        }
        boolean listed = room.getColumns() >= LIST_FROM;
        TerminalSize rest = room.withRelativeColumns(listed ? -LIST_WIDTH : 0);
        Panel page = column(
                overview(list.chosen().orElseThrow(), rest, listed),
                grow(charts.get().arrange(rest)));
        return listed ? row(wide(LIST_WIDTH, side(room)), grow(page)) : page;
    }

    private Component side(TerminalSize room) {
        int rows = Math.min(room.getRows() * 2 / 5, list.getItemCount() + Frame.ROWS);
        Frame variants = new Frame(say("stats.panel.played"), list).tight();
        VariantFigures figures = list.chosen().orElseThrow();
        Component picture = routes.example(routes.view(figures.kit().id()), figures.variant());
        return column(tall(rows, variants), grow(new Frame(say(figures.kit().name()), picture).tight()));
    }

    private Component overview(VariantFigures figures, TerminalSize room, boolean listed) {
        boolean large = room.getRows() >= LARGE_FIGURES_FROM;
        Widget content = Widget.of(pen -> {
            if (large) {
                paintCounts(pen, figures);
            } else {
                paintSentences(pen, figures);
            }
            pen.onClick(() -> list.move(listed ? 0 : 1));
        });
        Line form = charts.flatMap(VariantCharts::form)
                .map(known -> line(known, Ink.GOOD))
                .orElse(Line.EMPTY);
        Frame frame = new Frame(say(figures.kit().title(figures.variant())), content)
                .corner(form)
                .tinted(Ink.ACCENT);
        String place = "◂ " + say("of", list.getSelectedIndex() + 1, list.getItemCount()) + " ▸";
        return tall(
                Frame.ROWS + (large ? LargeNumber.ROWS + 2 : 2),
                frame.caption(Line.of(listed ? "" : place, Ink.ACCENT)));
    }

    private void paintSentences(Pen pen, VariantFigures figures) {
        List<Message> overview = StatsWording.overview(figures);
        pen.text(0, 0, line(overview.get(0), Ink.STRONG));
        pen.text(0, 1, line(overview.get(1), Ink.TEXT));
    }

    private void paintCounts(Pen pen, VariantFigures figures) {
        List<StatsWording.Count> counts = StatsWording.counts(figures);
        int width = pen.width() / counts.size();
        for (int index = 0; index < counts.size(); index++) {
            Pen tile = pen.area(index * width, 1, width, pen.height());
            LargeNumber.paintOrWrite(tile, counts.get(index).amount(), index == 0 ? Ink.INFO : Ink.GOOD);
            tile.centred(LargeNumber.ROWS, line(counts.get(index).name(), Ink.TEXT));
        }
    }

    private void paintVariant(Pen row, VariantFigures figures, boolean chosen) {
        String played = " " + figures.played() + " ";
        Line name = line(figures.kit().title(figures.variant()), chosen ? Ink.STRONG : Ink.TEXT);
        row.text(0, 0, name.shortened(row.width() - played.length()));
        row.right(0, played, Ink.DIM);
    }

    @Override
    protected void bind(Bindings keys) {
        charts.ifPresent(shown -> shown.bind(keys));
        if (list.getItemCount() > 1) {
            keys.onValue(Shortcut.HORIZONTAL, "key.other-game", list::move);
            list.bind(keys, "");
        }
        keys.on(Shortcut.CONFIRM, "key.history", this::showHistory);
    }

    private void showHistory() {
        navigator.open(new HistoryScreen(
                routes, list.chosen().map(figures -> figures.kit().id())));
    }
}
