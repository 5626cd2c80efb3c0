package hunch.ui.screens.records;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import com.googlecode.lanterna.gui2.Panel;
import hunch.core.Best;
import hunch.core.GameKit;
import hunch.core.Goal;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.play.records.BestsOfVariant;
import hunch.play.records.Trend;
import hunch.play.records.VariantFigures;
import hunch.text.HabitWording;
import hunch.text.Numerals;
import hunch.text.RoundWording;
import hunch.text.StatsWording;
import hunch.ui.Job;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.Routes;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.BarChart;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.LargeNumber;
import hunch.ui.widgets.Layouts;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.RowList;
import hunch.ui.widgets.TextBlock;
import hunch.ui.widgets.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The best scores of every standard variant and of any other that has one, beside the chosen one's par. */
public final class ScoresScreen extends Screen {
    private static final int BESIDE_FROM = 120;
    private static final int BEST_WIDTH = 22;

    /** A variant, or the heading that stands above a game's first one. */
    private record Row(BestsOfVariant bests, boolean heading) {}

    private final Routes routes;
    private final List<BestsOfVariant> table;
    private final RowList<Row> list = new RowList<>(this::paintRow);
    private Job<Optional<VariantFigures.Par>> par;

    private final Job<List<VariantFigures>> played;
    private Optional<Job<Trend>> trend = Optional.empty();

    public ScoresScreen(Routes routes) {
        super(routes.navigator());
        this.routes = routes;
        this.table = routes.session().records().bestsByVariant();
        List<Row> rows = new ArrayList<>();
        for (BestsOfVariant bests : table) {
            if (rows.isEmpty() || !Lists.last(rows).bests().kit().equals(bests.kit())) {
                rows.add(new Row(bests, true));
            }
            rows.add(new Row(bests, false));
        }
        list.choosable(row -> !row.heading()).show(rows);
        this.par = findPar();
        this.played = work(routes.session().records()::statistics, this::findForm);
        list.onChange(row -> {
            par.cancel();
            par = findPar();
            played.value().ifPresent(this::findForm);
        });
    }

    private void findForm(List<VariantFigures> all) {
        trend.ifPresent(Job::cancel);
        trend = all.stream()
                .filter(figures -> figures.kit().equals(chosen().kit())
                        && figures.variant().equals(chosen().variant()))
                .findFirst()
                .map(figures ->
                        workWithProgress(progress -> routes.session().reviews().trend(figures, progress), known -> {}));
    }

    private Line form() {
        return trend.filter(Job::running)
                .map(job -> BarChart.gauge(job.progress(), BEST_WIDTH / 2, Ink.ACCENT))
                .or(() -> trend.flatMap(Job::value).flatMap(HabitWording::form).map(form -> line(form, Ink.GOOD)))
                .orElse(Line.EMPTY);
    }

    private Job<Optional<VariantFigures.Par>> findPar() {
        BestsOfVariant bests = chosen();
        return work(() -> VariantFigures.Par.of(bests.kit(), bests.variant()), known -> {});
    }

    private BestsOfVariant chosen() {
        return list.chosen().orElseThrow().bests();
    }

    @Override
    protected Message title() {
        return Message.of("menu.scores");
    }

    @Override
    protected Optional<Message> corner() {
        return Optional.of(Message.of(
                "scores.set", table.stream().filter(BestsOfVariant::isSet).count(), table.size()));
    }

    @Override
    protected Message help() {
        return Message.of("menu.scores.about");
    }

    @Override
    protected Component body(TerminalSize room) {
        BestsOfVariant bests = chosen();
        String title = say(bests.kit().title(bests.variant()));
        Frame scores = new Frame(say("menu.scores"), list).tight();
        if (room.getColumns() < BESIDE_FROM) {
            Panel strip = row(wide(16, Widget.of(this::paintScore)), grow(new TextBlock(sentences()).inTheMiddle()));
            return column(grow(scores), tall(LargeNumber.ROWS + Frame.ROWS, new Frame(title, strip).caption(form())));
        }
        int width = room.getColumns() * 2 / 5;
        Panel card = column(
                grow(routes.example(routes.view(bests.kit().id()), bests.variant())),
                Layouts.gap(),
                tall(LargeNumber.ROWS + 1, Widget.of(this::paintScore)),
                tall(5, new TextBlock(sentences()).inTheMiddle()));
        Message name = title.length() + Frame.COLUMNS + 2 <= width
                ? Message.verbatim(title)
                : bests.kit().name();
        int spare = room.getRows() - list.getItemCount() - Frame.ROWS;
        Component left = spare >= routes.views().size() + Frame.ROWS
                ? column(
                        grow(scores),
                        tall(spare, new Frame(say("scores.collection"), Widget.of(this::paintCollection))))
                : scores;
        return row(grow(left), wide(width, new Frame(say(name), card).caption(form())));
    }

    /** For each game, how many of its variants have a best. */
    private void paintCollection(Pen room) {
        int games = routes.views().size();
        int pitch = room.height() >= 2 * games - 1 ? 2 : 1;
        Pen pen = room.middle(room.width(), (games - 1) * pitch + 1);
        for (int place = 0; place < games; place++) {
            GameKit<?> kit = routes.views().get(place).kit();
            List<BestsOfVariant> own =
                    table.stream().filter(bests -> bests.kit().equals(kit)).toList();
            long set = own.stream().filter(BestsOfVariant::isSet).count();
            Line gauge = BarChart.gauge((double) set / own.size(), pen.width() - BEST_WIDTH - BEST_WIDTH / 2, Ink.GOOD);
            pen.text(
                    0,
                    place * pitch,
                    line(kit.name(), Ink.TEXT).padded(BEST_WIDTH).plus(gauge));
            pen.right(place * pitch, say("of", set, own.size()), Ink.DIM);
        }
    }

    private void paintScore(Pen pen) {
        chosen().unaided()
                .or(chosen()::hinted)
                .ifPresentOrElse(best -> paintBest(pen, best), () -> pen.centred(1, "· · ·", Ink.DIM));
    }

    private void paintBest(Pen pen, Best best) {
        if (chosen().kit().rules().goal() == Goal.QUICKEST) {
            pen.centred(1, Numerals.clock(best.millis()), Ink.ACCENT);
        } else {
            LargeNumber.paintOrWrite(pen, best.score(), Ink.ACCENT);
        }
    }

    private List<Line> sentences() {
        BestsOfVariant bests = chosen();
        List<Line> lines = new ArrayList<>();
        bests.unaided().ifPresent(best -> lines.add(dated("scores.unaided", best, Ink.STRONG)));
        bests.hinted().ifPresent(best -> lines.add(dated("scores.hinted", best, Ink.TEXT)));
        if (lines.isEmpty()) {
            lines.add(Line.of(say("scores.open.about"), Ink.STRONG));
        }
        lines.add(par.value()
                .flatMap(found -> found)
                .map(known -> line(StatsWording.par(known), Ink.INFO))
                .orElse(Line.EMPTY));
        return lines;
    }

    private Line dated(String label, Best best, Ink ink) {
        return line(Message.of("labelled", Message.of(label), RoundWording.best(chosen().kit(), best)), ink)
                .plus("  " + best.date(), Ink.DIM);
    }

    private void paintRow(Pen pen, Row row, boolean chosen) {
        BestsOfVariant bests = row.bests();
        int second = pen.width() - BEST_WIDTH;
        int first = second - BEST_WIDTH;
        if (row.heading()) {
            pen.text(0, 0, "─".repeat(pen.width() - 1), Ink.FAINT);
            pen.text(0, 0, say(bests.kit().name()) + " ", Ink.INFO);
            pen.text(first - 1, 0, " " + say("scores.unaided") + " ", Ink.DIM);
            pen.text(second - 1, 0, " " + say("scores.hinted") + " ", Ink.DIM);
            return;
        }
        String name = say(bests.kit().narrator().variant(bests.variant()));
        pen.text(0, 0, bests.unaided().isPresent() ? "★" : "·", bests.isSet() ? Ink.ACCENT : Ink.DIM);
        pen.text(2, 0, Line.of(name, chosen ? Ink.STRONG : Ink.TEXT).shortened(first - 3));
        pen.text(first, 0, best(bests, bests.unaided(), Ink.GOOD).orElse(Line.of(say("scores.open"), Ink.DIM)));
        pen.text(second, 0, best(bests, bests.hinted(), Ink.TEXT).orElse(Line.of("–", Ink.DIM)));
    }

    private Optional<Line> best(BestsOfVariant bests, Optional<Best> best, Ink ink) {
        return best.map(
                known -> line(RoundWording.best(bests.kit(), known), ink).shortened(BEST_WIDTH - 1));
    }

    @Override
    protected Optional<Interactable> focus() {
        return Optional.of(list);
    }

    @Override
    protected void bind(Bindings keys) {
        list.bind(keys, "key.choose");
        keys.on(Shortcut.CONFIRM, "key.play", () -> routes.choose(chosen().kit().id(), chosen().variant()));
    }
}
