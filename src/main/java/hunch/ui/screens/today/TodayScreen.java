package hunch.ui.screens.today;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import com.googlecode.lanterna.gui2.Panel;
import hunch.base.Message;
import hunch.core.Dailies;
import hunch.core.Game;
import hunch.core.Variant;
import hunch.play.Destination;
import hunch.play.today.DailyRounds;
import hunch.play.today.DayCard;
import hunch.review.ReviewedRound;
import hunch.review.Square;
import hunch.text.review.ReviewWording;
import hunch.text.review.Squares;
import hunch.text.round.RoundWording;
import hunch.text.today.DayWording;
import hunch.ui.Job;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.GradeSquares;
import hunch.ui.screens.Placeholder;
import hunch.ui.screens.Preview;
import hunch.ui.screens.Routes;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Layouts;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.RowList;
import hunch.ui.widgets.TextBlock;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The Today screen: a card of one day's dailies, beside the selected round's board or the calendar. */
public final class TodayScreen extends Screen {
    /** The longest wait between checks of the date, which can jump when the computer wakes from sleep. */
    private static final long LONGEST_WAIT_MILLIS = 60_000;

    private static final int CARD_WIDTH = 43;
    private static final Shortcut DRILLS = Shortcut.letter('d');
    private static final Shortcut CALENDAR = Shortcut.letter('c');

    /** The selected day's results, as read from the history. */
    private record Day(DayCard card, Dailies finished, Map<String, DailyRounds.Status> status) {}

    /** A row of the card. A row without an action cannot be chosen. */
    private record Row(Line left, Line right, Optional<Game<?>> game, String keyLabel, Optional<Runnable> action) {
        static Row text(Line left, Line right) {
            return new Row(left, right, Optional.empty(), "", Optional.empty());
        }
    }

    private final Routes routes;
    private final DailyRounds dailies;
    private final RowList<Row> list = new RowList<>(TodayScreen::paintRow);
    private Optional<Job<Day>> reading = Optional.empty();
    private Optional<Day> day = Optional.empty();
    private LocalDate today;
    private LocalDate date;
    private boolean showsCalendar;

    public TodayScreen(Routes routes) {
        super(routes.navigator());
        this.routes = routes;
        this.dailies = routes.session().dailies();
        this.today = routes.session().today();
        this.date = today;
        list.choosable(row -> row.action().isPresent())
                .onClick(row -> row.action().orElseThrow().run());
    }

    @Override
    protected void inSight(boolean inSight) {
        if (inSight) {
            choose(date);
        }
    }

    private void choose(LocalDate wanted) {
        if (wanted.isAfter(today)) {
            tell(Message.of("daily.refuse.future", wanted, today));
        }
        LocalDate chosen = wanted.isAfter(today) ? today : wanted;
        date = chosen;
        reading.ifPresent(Job::cancel);
        reading = Optional.of(work(
                () -> new Day(
                        dailies.card(chosen),
                        dailies.finished(),
                        games().stream().collect(Collectors.toMap(Game::id, game -> dailies.status(game, chosen)))),
                this::show));
    }

    private List<Game<?>> games() {
        return routes.session().catalog().games();
    }

    /**
     * Shows the day's rows. If a daily's status changed, selects the first unfinished daily or else the first action.
     */
    private void show(Day known) {
        boolean changed =
                day.filter(before -> before.status().equals(known.status())).isEmpty();
        day = Optional.of(known);
        list.show(rows(known));
        if (changed) {
            list.chooseFirst(row -> row.game()
                    .map(game -> known.status().get(game.id()) != DailyRounds.Status.DONE)
                    .orElse(true));
        }
    }

    private List<Row> rows(Day known) {
        List<Row> rows = new ArrayList<>();
        for (Game<?> game : games()) {
            rows.addAll(rowsOf(game, known));
            rows.add(Row.text(Line.EMPTY, Line.EMPTY));
        }
        if (!known.card().finished().isEmpty()) {
            rows.add(step("daily.share", "s", this::share));
            rows.add(step("league.step", "f", this::showLeague));
        }
        if (isComplete(known)) {
            rows.add(step("daily.drills", "d", () -> routes.show(new Destination.ShowDrills())));
        }
        rows.add(step("daily.calendar", "c", () -> showsCalendar = !showsCalendar));
        return rows;
    }

    private List<Row> rowsOf(Game<?> game, Day known) {
        Optional<ReviewedRound> result = known.card().of(game);
        DailyRounds.Status status = Objects.requireNonNull(known.status().get(game.id()));
        Ink ink = result.filter(daily -> !daily.round().won()).isPresent() ? Ink.WARN : Ink.GOOD;
        Line name = (status == DailyRounds.Status.DONE
                        ? Line.of(ink == Ink.GOOD ? "✓ " : "× ", ink)
                        : Line.of("○ ", Ink.DIM))
                .plus(line(game.name(), Ink.STRONG));
        if (result.isEmpty()) {
            String label = status.leadsToPractice(date.equals(today)) ? "key.practise" : "key.play";
            return List.of(
                    new Row(
                            name,
                            line(status.message(), Ink.DIM),
                            Optional.of(game),
                            label,
                            Optional.of(() -> play(game))),
                    Row.text(Line.EMPTY, Line.EMPTY));
        }
        ReviewedRound daily = result.get();
        Line outcome = line(RoundWording.outcome(game, daily.round()), ink).shortened(CARD_WIDTH - name.width() - 6);
        Line accuracy = daily.accuracy().isEmpty()
                ? Line.EMPTY
                : line(ReviewWording.accuracy(daily.accuracy().getAsDouble()), Ink.TEXT);
        Line squares =
                daily.squares().isEmpty() ? Line.EMPTY : line(Message.verbatim(Squares.of(daily, false)), Ink.TEXT);
        return List.of(
                new Row(
                        name,
                        outcome,
                        Optional.of(game),
                        "key.review",
                        Optional.of(() -> routes.review(daily.round()))),
                Row.text(squares, accuracy));
    }

    private Row step(String key, String shortcut, Runnable action) {
        return new Row(
                line(Message.of(key), Ink.TEXT),
                Line.of(shortcut, Ink.ACCENT),
                Optional.empty(),
                "key.open",
                Optional.of(action));
    }

    private static void paintRow(Pen pen, Row row, boolean chosen) {
        pen.text(0, 0, row.left());
        pen.right(0, row.right().plus(" ", Ink.TEXT));
    }

    private boolean isComplete(Day known) {
        return date.equals(today) && known.status().values().stream().allMatch(DailyRounds.Status.DONE::equals);
    }

    private void play(Game<?> game) {
        routes.play(dailies.on(game, date));
    }

    private void showLeague() {
        routes.show(new Destination.ShowLeague(date));
    }

    private void share() {
        day.map(Day::card)
                .filter(card -> !card.finished().isEmpty())
                .ifPresentOrElse(card -> routes.share(this, card), () -> tell(Message.of("daily.none", date)));
    }

    @Override
    protected void tick() {
        LocalDate now = routes.session().today();
        if (!now.equals(today)) {
            LocalDate wanted = date.equals(today) || date.isAfter(now) ? now : date;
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
        return Message.of("menu.today");
    }

    @Override
    protected Message help() {
        return Message.of("daily.help");
    }

    @Override
    protected Component body(TerminalSize room) {
        if (day.isEmpty()) {
            return Placeholder.framed(this, title(), Message.of("history.reading"));
        }
        int width = Math.max(CARD_WIDTH, room.getColumns() * 2 / 5);
        Panel inside = column(
                Layouts.gap(),
                list,
                grow(row(Layouts.gap(), grow(new TextBlock(footnote(day.get())).inTheMiddle()), Layouts.gap())));
        Frame card = new Frame(day.get().card().date().toString(), inside).tight();
        if (!day.get().card().finished().isEmpty()) {
            card.corner(say("daily.card.columns")).caption(legend());
        }
        return row(wide(width, card), grow(beside(day.get(), room.getColumns() - width)));
    }

    private List<Line> footnote(Day known) {
        if (!date.equals(today)) {
            return List.of(line(
                    known.card().finished().isEmpty()
                            ? Message.of("daily.none", date)
                            : Message.of("daily.as-practice"),
                    Ink.TEXT));
        }
        Duration left = dailies.untilTomorrow();
        return List.of(
                line(DayWording.streak(known.finished(), today), Ink.INFO),
                line(
                        isComplete(known)
                                ? Message.of("daily.tomorrow", left.toHours(), left.toMinutesPart())
                                : Message.of("daily.one-go"),
                        Ink.DIM));
    }

    private Line legend() {
        return Stream.of(Square.values())
                .map(square -> GradeSquares.of(square, appearance().palette())
                        .plus(say("daily.square." + square.name().toLowerCase(Locale.ROOT)), Ink.DIM))
                .reduce((start, next) -> start.plus(" ", Ink.DIM).plus(next))
                .orElseThrow();
    }

    private Line legend(CalendarWidget.Days days) {
        Line played = Line.of("● ", Ink.GOOD).plus(say("daily.legend"), Ink.DIM);
        return days.monthHasForgivenDay()
                ? played.plus("  " + CalendarWidget.FORGIVEN + " ", Ink.TEXT)
                        .plus(say("daily.legend.forgiven"), Ink.DIM)
                : played;
    }

    private Frame beside(Day known, int width) {
        Optional<Game<?>> chosen = list.chosen().flatMap(Row::game);
        if (showsCalendar || chosen.isEmpty()) {
            CalendarWidget.Days days = new CalendarWidget.Days(today, date, known.finished(), games().size());
            return new Frame(
                            say("daily.calendar"),
                            new CalendarWidget(appearance().words(), days, this::choose))
                    .caption(legend(days))
                    .tight();
        }
        Variant<?> variant = chosen.get().variants().daily(date);
        Component picture = known.card()
                .of(chosen.get())
                .map(daily -> routes.picture(daily.round()))
                .orElseGet(() -> routes.blank(variant));
        return Preview.of(say(variant.title()), picture, List.of(line(variant.rules(), Ink.TEXT)), width)
                .tight();
    }

    @Override
    protected Optional<Interactable> focus() {
        return day.map(known -> list);
    }

    @Override
    protected void bind(Bindings keys) {
        keys.onValue(Shortcut.PAGING, "key.month", step -> turnTo(date.plusMonths(step)))
                .helpOnly();
        list.chosen().ifPresent(row -> {
            keys.on(Shortcut.CONFIRM, row.keyLabel(), row.action().orElseThrow());
            list.bind(keys, "key.choose");
            row.game().flatMap(game -> day.orElseThrow().card().of(game)).ifPresent(daily -> {
                keys.on(Shortcut.REVIEW, "", () -> routes.review(daily.round()));
                keys.on(Shortcut.letter('p'), "key.practise", () -> play(daily.game()));
            });
        });
        keys.onValue(Shortcut.HORIZONTAL, "key.day", step -> turnTo(date.plusDays(step)));
        if (!date.equals(today)) {
            keys.on(Shortcut.letter('t'), "key.today", () -> choose(today));
        }
        keys.on(Shortcut.SHARE, "key.share", this::share).helpOnly();
        keys.on(Shortcut.letter('f'), "league.key.league", this::showLeague).helpOnly();
        keys.on(DRILLS, "key.drills", () -> routes.show(new Destination.ShowDrills()))
                .helpOnly();
        keys.on(CALENDAR, "key.calendar", () -> showsCalendar = !showsCalendar).helpOnly();
    }

    private void turnTo(LocalDate wanted) {
        showsCalendar = true;
        choose(wanted);
    }
}
