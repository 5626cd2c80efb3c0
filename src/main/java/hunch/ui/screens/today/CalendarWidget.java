package hunch.ui.screens.today;

import hunch.core.Dailies;
import hunch.text.Translator;
import hunch.ui.style.Ink;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Widget;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.function.Consumer;

/** A calendar of one month, Monday first, with a dot under each day for each daily finished on it. */
final class CalendarWidget extends Widget {
    /** The mark under a missed day that was forgiven: the streak passes over it. */
    static final String FORGIVEN = "→";

    private static final int WEEK = 7;
    private static final int HEADER_ROWS = 2;

    /** The data that the calendar shows. A day on which all {@code games} dailies were finished is highlighted. */
    record Days(LocalDate today, LocalDate chosen, Dailies finished, int games) {
        boolean isForgiven(LocalDate date) {
            return finished.isForgiven(date, today);
        }

        boolean monthHasForgivenDay() {
            LocalDate first = chosen.withDayOfMonth(1);
            return first.datesUntil(first.plusMonths(1)).anyMatch(this::isForgiven);
        }
    }

    private final Translator words;
    private final Days days;
    private final Consumer<LocalDate> choose;

    CalendarWidget(Translator words, Days days, Consumer<LocalDate> choose) {
        this.words = words;
        this.days = days;
        this.choose = choose;
    }

    @Override
    protected boolean scrolled(int step) {
        choose.accept(days.chosen().plusWeeks(step));
        return true;
    }

    @Override
    public void paint(Pen room) {
        YearMonth month = YearMonth.from(days.chosen());
        int before = month.atDay(1).getDayOfWeek().getValue() - 1;
        int weeks = (before + month.lengthOfMonth() + WEEK - 1) / WEEK;
        int width = room.width() / WEEK;
        int height = Math.min(width / 2 + 1, (room.height() - HEADER_ROWS) / weeks);
        int header = room.height() - weeks * height > HEADER_ROWS + 1 ? HEADER_ROWS + 2 : HEADER_ROWS;
        Pen pen = room.middle(WEEK * width, header + weeks * height);
        paintMonthName(pen.rows(0, 1), month);
        for (int weekday = 0; weekday < WEEK; weekday++) {
            pen.area(weekday * width, header / 2, width, 1).centred(0, words.say("day." + (weekday + 1)), Ink.DIM);
        }
        for (int day = 0; day < month.lengthOfMonth(); day++) {
            int place = before + day;
            paintDay(
                    pen.area(place % WEEK * width, header + place / WEEK * height, width, height),
                    month.atDay(day + 1));
        }
    }

    private void paintMonthName(Pen row, YearMonth month) {
        row.centred(0, words.say("month." + month.getMonthValue()) + " " + month.getYear(), Ink.STRONG);
        row.text(1, 0, "◂", Ink.ACCENT);
        row.area(0, 0, 4, 1).onClick(() -> choose.accept(days.chosen().minusMonths(1)));
        if (month.isBefore(YearMonth.from(days.today()))) {
            row.right(0, "▸ ", Ink.ACCENT);
            row.from(row.width() - 4, 0)
                    .onClick(() -> choose.accept(days.chosen().plusMonths(1)));
        }
    }

    private void paintDay(Pen cell, LocalDate date) {
        Pen tile = cell.area(0, 0, cell.width() - 1, Math.max(2, cell.height() - 1));
        int row = (tile.height() - 1) / 2;
        String number = Integer.toString(date.getDayOfMonth());
        if (date.isAfter(days.today())) {
            tile.centred(row, number, Ink.DIM);
            return;
        }
        int finished = days.finished().finishedOn(date);
        boolean chosen = date.equals(days.chosen());
        Ink surface = chosen ? Ink.BUTTON : surface(finished);
        tile.fill(surface);
        tile.centred(
                row, chosen ? "▸" + number + "◂" : date.equals(days.today()) ? "[" + number + "]" : number, surface);
        tile.centred(row + 1, days.isForgiven(date) ? FORGIVEN : "●".repeat(Math.min(tile.width(), finished)), surface);
        cell.onClick(() -> choose.accept(date));
    }

    private Ink surface(int finished) {
        if (finished == 0) {
            return Ink.SPENT;
        }
        return finished >= days.games() ? Ink.GREEN : Ink.FELT;
    }
}
