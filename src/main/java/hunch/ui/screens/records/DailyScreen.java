package hunch.ui.screens.records;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.core.Dailies;
import hunch.core.Message;
import hunch.core.Round;
import hunch.play.DailyResults;
import hunch.play.DailyRounds;
import hunch.text.RoundWording;
import hunch.text.StatsWording;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.GameView;
import hunch.ui.screens.Preview;
import hunch.ui.screens.Routes;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.RowList;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The dailies of one day, beside a calendar in which any day up to today can be chosen. */
public final class DailyScreen extends Screen {
    /** A sleeping computer wakes with another time, so the date is looked at now and then. */
    private static final long LONGEST_WAIT_MILLIS = 60_000;

    private record Entry(GameView<?> view, Optional<DailyRounds.Status> status, Optional<Round> result) {
        String game() {
            return view.kit().id();
        }
    }

    private final Routes routes;
    private final DailyRounds dailies;
    private final RowList<Entry> list = new RowList<>(this::paintEntry);
    private Optional<Dailies> finished = Optional.empty();
    private Optional<DailyResults> results = Optional.empty();
    private LocalDate today;
    private LocalDate date;

    public DailyScreen(Routes routes) {
        super(routes.navigator());
        this.routes = routes;
        this.dailies = routes.session().dailies();
        this.today = routes.session().today();
        this.date = today;
        list.show(entries());
        work(dailies::finished, this::know);
    }

    private void know(Dailies known) {
        finished = Optional.of(known);
        list.show(entries());
        if (list.getSelectedIndex() == 0) {
            list.getItems().stream()
                    .filter(entry -> !known.finished(entry.game(), date))
                    .findFirst()
                    .ifPresent(open -> list.setSelectedIndex(list.indexOf(open)));
        }
        work(dailies::results, read -> {
            results = Optional.of(read);
            list.show(entries());
        });
    }

    /** A status is asked for only once the history has been read, so this never waits. */
    private List<Entry> entries() {
        return routes.views().stream()
                .map(view -> new Entry(
                        view,
                        finished.map(known -> dailies.status(view.kit().id(), date)),
                        results.flatMap(read -> read.of(view.kit().id(), date))))
                .toList();
    }

    private void choose(LocalDate wanted) {
        date = wanted.isAfter(today) ? today : wanted;
        list.show(entries());
    }

    @Override
    protected void tick() {
        LocalDate now = routes.session().today();
        if (!now.equals(today)) {
            LocalDate wanted = date.equals(today) ? now : date;
            today = now;
            choose(wanted);
        }
    }

    @Override
    protected OptionalLong millisToNextTick() {
        return OptionalLong.of(
                Math.min(LONGEST_WAIT_MILLIS, dailies.untilTomorrow().toMillis() + 1));
    }

    @Override
    protected Message title() {
        return Message.of("menu.daily");
    }

    @Override
    protected Optional<Message> corner() {
        return finished.map(known -> StatsWording.dailyStreak(known, today));
    }

    @Override
    protected Message help() {
        return Message.of("daily.help");
    }

    @Override
    protected Component body(TerminalSize room) {
        int width = Math.max(41, room.getColumns() * 2 / 5);
        Frame games = new Frame(say("daily.title", date), list)
                .corner(date.equals(today) ? say("daily.today") : "")
                .tight();
        CalendarWidget.Days days =
                new CalendarWidget.Days(today, date, finished.orElse(Dailies.NONE), list.getItemCount());
        Frame calendar = new Frame(
                        say("daily.calendar"), new CalendarWidget(appearance().words(), days, this::choose))
                .caption(Line.of("● ", Ink.GOOD).plus(say("daily.legend"), Ink.DIM))
                .tight();
        return row(
                wide(width, column(tall(list.getItemCount() + Frame.ROWS, games), grow(preview(width)))),
                grow(calendar));
    }

    private Entry chosen() {
        return list.chosen().orElseThrow();
    }

    private Frame preview(int width) {
        GameView<?> view = chosen().view();
        String variant = view.kit().rules().dailyVariant(date);
        Optional<Round> result = chosen().result();
        Line text = result.map(
                        round -> line(RoundWording.outcome(view.kit(), round), round.won() ? Ink.GOOD : Ink.WARN))
                .orElseGet(() -> Line.of(say(isPractice() ? "daily.as-practice" : "daily.one-go"), Ink.TEXT));
        Component picture =
                result.map(round -> routes.picture(view, round)).orElseGet(() -> routes.blank(view, variant));
        return Preview.of(say(view.kit().narrator().variant(variant)), picture, List.of(text), width);
    }

    private boolean isPractice() {
        return chosen().status()
                .filter(status -> status.leadsToPractice(date.equals(today)))
                .isPresent();
    }

    private void paintEntry(Pen row, Entry entry, boolean chosen) {
        boolean done = entry.status().equals(Optional.of(DailyRounds.Status.DONE));
        boolean lost = entry.result().filter(round -> !round.won()).isPresent();
        Line mark = done ? Line.of("✓ ", Ink.GOOD) : Line.of("· ", Ink.DIM);
        Line name = (lost ? Line.of("× ", Ink.WARN) : mark)
                .plus(line(entry.view().kit().name(), chosen ? Ink.STRONG : Ink.TEXT));
        int next = row.text(0, 0, name);
        Line state = entry.result()
                .map(round -> line(RoundWording.outcome(entry.view().kit(), round), round.won() ? Ink.GOOD : Ink.WARN))
                .filter(outcome -> next + outcome.width() + 2 <= row.width())
                .or(() -> entry.status().map(status -> line(status.message(), done ? Ink.GOOD : Ink.DIM)))
                .orElse(Line.EMPTY);
        row.right(0, state.plus(" ", Ink.TEXT));
        if (chosen) {
            row.onClick(this::play);
        }
    }

    @Override
    protected Optional<Interactable> focus() {
        return Optional.of(list);
    }

    @Override
    protected void bind(Bindings keys) {
        keys.onValue(Shortcut.PAGING, "key.month", step -> choose(date.plusMonths(step)))
                .helpOnly();
        list.bind(keys, "key.choose");
        keys.onValue(Shortcut.HORIZONTAL, "key.day", step -> choose(date.plusDays(step)));
        keys.on(Shortcut.CONFIRM, isPractice() ? "key.practise" : "key.play", this::play);
        chosen().result().ifPresent(round -> keys.on(Shortcut.REVIEW, "key.review", () -> routes.review(round)));
        if (!date.equals(today)) {
            keys.on(Shortcut.letter('t'), "key.today", () -> choose(today));
        }
    }

    private void play() {
        dailies.on(chosen().game(), date).orTell(this::tell).ifPresent(routes::play);
    }
}
