package hunch.ui.screens.records;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.core.GameKit;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.Result;
import hunch.core.Round;
import hunch.play.records.PastRounds;
import hunch.text.Numerals;
import hunch.text.ReviewWording;
import hunch.text.RoundWording;
import hunch.ui.Job;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.GameView;
import hunch.ui.screens.Placeholder;
import hunch.ui.screens.Preview;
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
import java.util.stream.Stream;

/** Every finished round, the latest first, of all games or of one. Only the rows in sight are read from the disk. */
public final class HistoryScreen extends Screen {
    private static final int PICTURE_FROM = 130;
    private static final int PICTURE_WIDTH = 46;
    private static final int ACCURACY_WIDTH = 6;

    private final Routes routes;
    private final List<Optional<String>> filters = new ArrayList<>(List.of(Optional.empty()));
    private final RowList<PastRounds.Row> list = new RowList<>(this::paintRow);
    private final Job<PastRounds> history;
    private Map<String, Double> accuracies = Map.of();
    private Optional<String> game;

    public HistoryScreen(Routes routes, Optional<String> game) {
        super(routes.navigator());
        this.routes = routes;
        this.game = game;
        routes.views().forEach(view -> filters.add(Optional.of(view.kit().id())));
        this.history = work(routes.session().records()::history, read -> list.show(read.rows(this.game)));
        list.onClick(this::open);
    }

    /** A review that was just closed has found an accuracy. */
    @Override
    protected void inSight(boolean inSight) {
        if (inSight) {
            work(routes.session().reviews()::accuracies, known -> accuracies = known);
        }
    }

    private void filter(Optional<String> chosen) {
        game = chosen;
        history.value().ifPresent(read -> list.clearItems().show(read.rows(game)));
    }

    @Override
    protected Message title() {
        return Message.of("menu.history");
    }

    @Override
    protected Optional<Message> corner() {
        return history.value().map(read -> Message.of("history.count", read.size()));
    }

    @Override
    protected Message help() {
        return Message.of("history.help");
    }

    @Override
    protected Component body(TerminalSize room) {
        Widget tabs = Widget.of(this::paintFilters);
        if (list.isEmpty()) {
            Message why = Message.of(history.running() ? "history.reading" : "history.none");
            return column(tabs, grow(Placeholder.framed(this, title(), why)));
        }
        Frame rounds = new Frame(say(title()), list)
                .corner(say("history.accuracy"))
                .caption(Line.of(say("of", list.getSelectedIndex() + 1, list.getItemCount()), Ink.DIM))
                .tight();
        return column(
                tabs,
                grow(room.getColumns() < PICTURE_FROM ? rounds : row(grow(rounds), wide(PICTURE_WIDTH, picture()))));
    }

    private void paintFilters(Pen pen) {
        int column = 1;
        for (Optional<String> filter : filters) {
            String name = say(filter.map(id -> routes.view(id).kit().name()).orElse(Message.of("history.all")));
            String tab = (filter.equals(game) ? " ▸ " : "   ") + name + " ";
            pen.area(column, 0, tab.length(), 1).onClick(() -> filter(filter));
            column = pen.text(column, 0, tab, filter.equals(game) ? Ink.BUTTON : Ink.DIM);
        }
    }

    private Frame picture() {
        Result<Round> chosen = past().toReview(list.chosen().orElseThrow().index());
        if (chosen.value().isEmpty()) {
            return Placeholder.framed(
                    this, Message.verbatim(""), chosen.refusal().orElseThrow());
        }
        Round round = chosen.orElseThrow();
        GameView<?> view = routes.view(round.game());
        List<Line> text = List.of(
                Line.EMPTY,
                line(ReviewWording.outcome(view.kit(), round, accuracies), Ink.STRONG),
                Line.of(say("end.time", Numerals.clock(round.millis())), Ink.TEXT),
                Line.of(say("end.code", routes.session().codes().encode(round.deal())), Ink.DIM));
        return Preview.of(say(view.kit().name()), routes.picture(view, round), text, PICTURE_WIDTH);
    }

    private PastRounds past() {
        return history.value().orElseThrow();
    }

    private void paintRow(Pen pen, PastRounds.Row row, boolean chosen) {
        past().get(row.index()).ifPresent(round -> {
            GameKit<?> kit = routes.view(round.game()).kit();
            int next = pen.text(0, 0, round.date() + " " + routes.session().timeOfDay(round) + " ", Ink.DIM);
            Line outcome = row.rounds() > 1
                    ? Line.of(say("history.run", row.rounds(), (double) row.score() / row.rounds()), Ink.INFO)
                    : line(RoundWording.outcome(kit, round), round.won() ? Ink.GOOD : Ink.WARN);
            Pen middle = pen.area(next, 0, pen.width() - next - ACCURACY_WIDTH, 1);
            Line title = Stream.of(RoundWording.title(kit, round), kit.title(round.variant()))
                    .map(longest -> line(longest, chosen ? Ink.STRONG : Ink.TEXT))
                    .filter(text -> text.width() + outcome.width() < middle.width())
                    .findFirst()
                    .orElseGet(() -> line(kit.name(), Ink.TEXT).shortened(middle.width() - outcome.width() - 1));
            middle.text(0, 0, title);
            middle.right(0, outcome);
            Double accuracy = accuracies.get(round.id());
            pen.right(0, accuracy == null ? "" : say(ReviewWording.accuracy(accuracy)) + " ", Ink.DIM);
        });
    }

    @Override
    protected Optional<Interactable> focus() {
        return list.isEmpty() ? Optional.empty() : Optional.of(list);
    }

    @Override
    protected void bind(Bindings keys) {
        keys.onValue(Shortcut.TAB, "", this::turnFilter);
        list.chosen().ifPresent(row -> {
            list.bind(keys, "key.choose");
            keys.on(Shortcut.CONFIRM, row.rounds() > 1 ? "key.unfold" : "key.review", () -> open(row));
            keys.on(Shortcut.REVIEW, "", () -> open(row));
        });
        keys.onValue(Shortcut.HORIZONTAL, "key.other-game", this::turnFilter);
    }

    private void turnFilter(int step) {
        filter(Lists.stepFrom(filters, game, step));
    }

    private void open(PastRounds.Row row) {
        if (row.rounds() > 1) {
            List<PastRounds.Row> rows = new ArrayList<>(list.getItems());
            rows.remove(list.getSelectedIndex());
            rows.addAll(list.getSelectedIndex(), past().unfold(row));
            list.show(rows);
            return;
        }
        past().toReview(row.index()).orTell(this::tell).ifPresent(routes::review);
    }
}
