package hunch.tui.screen;

import hunch.core.Dailies;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.play.DailyRounds;
import hunch.text.StatsWording;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.draw.Line;
import hunch.tui.draw.Selection;
import hunch.tui.window.Bindings;
import hunch.tui.window.Page;
import hunch.tui.window.Shortcut;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Today's puzzles, the streak, and a calendar of the last weeks. */
final class DailyPage extends Page {
    private static final int LIST_WIDTH = 40;
    private static final int WEEKS = 6;
    private static final int DAY_WIDTH = 5;

    private final Lobby lobby;
    private final Dailies dailies;
    private final LocalDate today;
    private final List<Message> statuses = new ArrayList<>();
    private final Selection selection = new Selection();

    DailyPage(Lobby lobby) {
        super(lobby.desk());
        this.lobby = lobby;
        DailyRounds store = lobby.session().dailies();
        this.dailies = store.finished();
        this.today = lobby.session().today();
        List<Boolean> finished = new ArrayList<>();
        for (GameView<?> view : lobby.views()) {
            finished.add(dailies.finished(view.kit().id(), today));
            String unfinished =
                    store.status(view.kit().id(), today) == DailyRounds.Status.BEGUN ? "daily.begun" : "daily.open";
            statuses.add(Message.of(Lists.last(finished) ? "daily.done" : unfinished));
        }
        selection.choose(Math.max(0, finished.indexOf(false)));
    }

    @Override
    protected Message title() {
        return Message.of("menu.daily");
    }

    @Override
    protected Optional<Message> help() {
        return Optional.of(Message.of("daily.help"));
    }

    @Override
    protected void draw(Canvas body) {
        Canvas list = body.area(0, 0, LIST_WIDTH, HEIGHT).panel(say("daily.title", today));
        selection.draw(
                list.rows(1, statuses.size()),
                statuses.size(),
                (row, index, chosen) -> {
                    Ink ink = Selection.mark(row, chosen);
                    int next = row.text(2, 0, say(lobby.views().get(index).kit().name()), ink);
                    row.from(next, 0).right(0, say(statuses.get(index)) + " ", chosen ? ink : Ink.DIM);
                },
                this::playChosen);
        int next = list.paragraph(statuses.size() + 2, say(StatsWording.dailyStreak(dailies, today)), Ink.GOOD);
        list.paragraph(next + 1, say("menu.daily.about"), Ink.DIM);
        drawCalendar(body.from(LIST_WIDTH, 0).panel(say("daily.calendar", firstDay())));
    }

    /** Under each day stands a dot for each daily that was finished on it. */
    private void drawCalendar(Canvas canvas) {
        LocalDate first = firstDay();
        for (int weekday = 0; weekday < 7; weekday++) {
            canvas.area(1 + weekday * DAY_WIDTH, 1, DAY_WIDTH - 1, 1)
                    .centred(0, say("day." + (weekday + 1)), Ink.TITLE);
        }
        for (int day = 0; !first.plusDays(day).isAfter(today); day++) {
            LocalDate date = first.plusDays(day);
            int finished = dailies.finishedOn(date);
            Canvas cell = canvas.area(1 + day % 7 * DAY_WIDTH, 3 + day / 7 * 2, DAY_WIDTH - 1, 2);
            String number = (date.getDayOfMonth() < 10 ? "  " : " ") + date.getDayOfMonth() + " ";
            Ink past = finished > 0 ? Ink.STRONG : Ink.DIM;
            cell.text(0, 0, number, date.equals(today) ? Ink.SELECTED : past);
            cell.centred(1, "●".repeat(Math.min(cell.width(), finished)), Ink.GOOD);
        }
        canvas.text(0, canvas.height() - 2, Line.of(" ● ", Ink.GOOD).plus(say("daily.legend"), Ink.DIM));
    }

    private LocalDate firstDay() {
        return today.with(DayOfWeek.MONDAY).minusWeeks(WEEKS - 1);
    }

    private void playChosen() {
        lobby.play(lobby.session()
                .dailies()
                .today(lobby.views().get(selection.index()).kit().id()));
    }

    @Override
    protected void bind(Bindings keys) {
        keys.onValue(Shortcut.LIST, "key.choose", rows -> selection.move(rows, statuses.size()));
        keys.on(Shortcut.CONFIRM, "key.play", this::playChosen);
        keys.on(Shortcut.BACK, "key.menu", desk::back);
    }
}
