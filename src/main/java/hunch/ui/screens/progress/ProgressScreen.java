package hunch.ui.screens.progress;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.base.Lists;
import hunch.base.Message;
import hunch.core.Bests;
import hunch.core.Game;
import hunch.core.Round;
import hunch.core.Variant;
import hunch.play.Destination;
import hunch.play.PlaySession;
import hunch.play.progress.VariantFigures;
import hunch.review.Review;
import hunch.text.round.RoundWording;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.Placeholder;
import hunch.ui.screens.Routes;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.RowList;
import hunch.ui.widgets.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The Progress screen, with tabs for the player's trend and bests, the statistics and the past rounds. */
public final class ProgressScreen extends Screen {
    private static final int LIST_WIDTH = 30;

    private enum Part {
        OVERVIEW,
        STATISTICS,
        HISTORY
    }

    /** The data read from the stored history and best scores. */
    private record Stored(List<ProgressEntry> entries, List<Round> newestFirst) {}

    /** An entry in the list, or the heading above a game's first one. */
    private record Row(ProgressEntry entry, boolean heading) {
        Game<?> game() {
            return entry.figures().game();
        }
    }

    private final Routes routes;
    private final RowList<Row> variants = new RowList<>(this::paintVariant);
    private final HistoryList history;
    private Optional<Stored> stored = Optional.empty();
    private Optional<VariantPanels> panels = Optional.empty();
    private Part part = Part.OVERVIEW;

    public ProgressScreen(Routes routes) {
        super(routes.navigator());
        this.routes = routes;
        this.history = new HistoryList(this, routes);
        variants.choosable(row -> !row.heading()).onChange(row -> rebuildPanels());
    }

    /** Reloads the stored data, which a round or a review that was just closed may have changed. */
    @Override
    protected void inSight(boolean inSight) {
        if (inSight) {
            work(this::read, this::show);
            history.readAccuracies();
        }
    }

    private Stored read() {
        PlaySession session = routes.session();
        Bests bests = session.store().history().bests();
        Map<Variant<?>, VariantFigures> played = session.finishedRounds().statistics().stream()
                .collect(Collectors.toMap(VariantFigures::variant, figures -> figures));
        List<ProgressEntry> entries = new ArrayList<>();
        for (Game<?> game : session.catalog().games()) {
            game.variants().all().stream()
                    .filter(variant -> played.containsKey(variant) || bests.has(variant))
                    .map(variant -> played.getOrDefault(variant, new VariantFigures(game, variant, List.of())))
                    .flatMap(figures -> ProgressEntry.of(session.catalog(), figures, bests).stream())
                    .sorted(ProgressEntry.BY_LEVEL)
                    .forEach(entries::add);
        }
        return new Stored(entries, session.finishedRounds().newestFirst());
    }

    private void show(Stored known) {
        if (stored.filter(before ->
                        before.newestFirst().size() == known.newestFirst().size())
                .isPresent()) {
            return;
        }
        Optional<ProgressEntry> wanted = variants.chosen().map(Row::entry).or(() -> latestReviewable(known));
        stored = Optional.of(known);
        List<Row> rows = new ArrayList<>();
        for (ProgressEntry entry : known.entries()) {
            if (rows.isEmpty()
                    || !Lists.last(rows)
                            .game()
                            .id()
                            .equals(entry.figures().game().id())) {
                rows.add(new Row(entry, true));
            }
            rows.add(new Row(entry, false));
        }
        variants.show(rows);
        wanted.ifPresent(entry -> variants.chooseFirst(row -> row.entry().isLike(entry)));
        history.show(known.newestFirst());
        rebuildPanels();
    }

    /** Returns the entry of the latest round that has an accuracy. */
    private Optional<ProgressEntry> latestReviewable(Stored known) {
        return known.newestFirst().stream()
                .filter(round -> round.kind() != Round.Kind.PRACTICE
                        && Review.givesAccuracy(routes.view(round.variant()).game(), round))
                .findFirst()
                .flatMap(round -> known.entries().stream()
                        .filter(entry -> entry.figures().variant().equals(round.variant()))
                        .findFirst());
    }

    private void rebuildPanels() {
        panels.ifPresent(VariantPanels::cancel);
        panels = variants.chosen()
                .map(row -> new VariantPanels(this, routes.session().trends(), row.entry()));
    }

    private void play(Row row) {
        routes.session()
                .rounds()
                .ladder(row.game())
                .filter(ladder ->
                        row.entry().level().stream().anyMatch(level -> level >= 1 && level <= ladder.highest()))
                .ifPresentOrElse(
                        ladder -> routes.playWhenFound(
                                this, () -> ladder.choose(row.entry().level().getAsInt()), routes::play),
                        () -> routes.choose(row.entry().figures().variant()));
    }

    @Override
    protected TerminalSize neededSize(TerminalSize terminal) {
        return ROOMY;
    }

    @Override
    protected Message title() {
        return Message.of("menu.progress");
    }

    @Override
    protected Optional<Message> corner() {
        return stored.map(
                known -> Message.of("history.count", known.newestFirst().size()));
    }

    @Override
    protected Message help() {
        return Message.of(
                switch (part) {
                    case OVERVIEW -> "progress.help";
                    case STATISTICS -> "stats.help";
                    case HISTORY -> "history.help";
                });
    }

    @Override
    protected Component body(TerminalSize room) {
        return column(Widget.of(this::paintTabs), grow(page(room.withRelativeRows(-1))));
    }

    private Component page(TerminalSize room) {
        if (stored.isEmpty()) {
            return Placeholder.framed(this, title(), Message.of("history.reading"));
        }
        if (part == Part.HISTORY) {
            return history.framed();
        }
        if (panels.isEmpty()) {
            return Placeholder.framed(this, title(), Message.of("progress.empty"));
        }
        int width = Math.max(LIST_WIDTH, room.getColumns() / 4);
        TerminalSize rest = room.withRelativeColumns(-width);
        return row(
                wide(width, new Frame(say("menu.scores"), variants).tight()),
                grow(
                        part == Part.OVERVIEW
                                ? panels.get().overview(rest)
                                : panels.get().statistics()));
    }

    private void paintTabs(Pen pen) {
        int column = 1;
        for (Part each : Part.values()) {
            String tab = (each == part ? " ▸ " : "   ")
                    + say(
                            switch (each) {
                                case OVERVIEW -> "progress.overview";
                                case STATISTICS -> "menu.stats";
                                case HISTORY -> "menu.history";
                            })
                    + " ";
            pen.area(column, 0, tab.length(), 1).onClick(() -> part = each);
            column = pen.text(column, 0, tab, each == part ? Ink.BUTTON : Ink.DIM);
        }
    }

    private void paintVariant(Pen pen, Row row, boolean chosen) {
        Game<?> game = row.game();
        if (row.heading()) {
            pen.text(0, 0, line(game.name(), Ink.INFO));
            return;
        }
        Line best = row.entry()
                .bests()
                .of(row.entry().figures().variant(), false)
                .map(held -> line(RoundWording.bestInShort(game, held), Ink.GOOD))
                .orElse(Line.of("–", Ink.DIM))
                .plus(" ", Ink.TEXT);
        pen.text(
                1,
                0,
                line(row.entry().shortTitle(), chosen ? Ink.STRONG : Ink.TEXT)
                        .shortened(pen.width() - best.width() - 2));
        pen.right(0, best);
    }

    @Override
    protected Optional<Interactable> focus() {
        return part == Part.HISTORY ? history.focus() : panels.map(shown -> variants);
    }

    @Override
    protected void bind(Bindings keys) {
        keys.onValue(Shortcut.TAB, "", this::turn);
        keys.onValue(Shortcut.HORIZONTAL, "key.part", this::turn);
        if (part == Part.HISTORY) {
            history.bind(keys);
        } else if (panels.isPresent()) {
            variants.bind(keys, "key.choose");
            keys.on(Shortcut.CONFIRM, "key.play", () -> play(variants.chosen().orElseThrow()));
        } else {
            keys.on(Shortcut.CONFIRM, "key.today", () -> routes.show(new Destination.ShowToday()));
        }
        keys.on(
                Shortcut.letter('d'),
                "key.drills",
                () -> routes.show(new Destination.ShowDrills(panels.flatMap(VariantPanels::costliestHabit))));
    }

    private void turn(int step) {
        part = Lists.stepFrom(List.of(Part.values()), part, step);
    }
}
