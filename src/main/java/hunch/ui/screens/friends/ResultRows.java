package hunch.ui.screens.friends;

import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;

import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.play.friends.Comparison;
import hunch.play.friends.ResultTable;
import hunch.text.friends.TableWording;
import hunch.ui.HunchWindow;
import hunch.ui.screens.GradeSquares;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.BarChart;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.RowList;
import hunch.ui.widgets.Widget;
import java.util.List;

/**
 * The rows of a result table under their headings: each player's place, result, accuracy and luck. Where the moves are
 * hidden, their squares stand in place of the luck.
 */
final class ResultRows {
    private static final int PLACE = 5;
    private static final int ACCURACY = 5;
    private static final int LUCK = 10;
    private static final int SQUARE = 3;
    private static final int SHORTEST_BAR = 8;
    private static final int FULL_MARKS = 100;

    private final HunchWindow window;
    private final ResultTable table;
    private final List<ResultTable.Row> playedBest;
    private final RowList<ResultTable.Row> list = new RowList<>(this::paintRow);

    ResultRows(HunchWindow window, ResultTable table) {
        this.window = window;
        this.table = table;
        this.playedBest = table.playedBest();
        list.show(table.rows());
    }

    ResultTable table() {
        return table;
    }

    RowList<ResultTable.Row> list() {
        return list;
    }

    /** Builds the two top rows: who won and who played best, and then the column headings. */
    Component heading() {
        return tall(2, Widget.of(pen -> {
            Line headline = Line.EMPTY;
            for (Message sentence : TableWording.winners(table)) {
                headline = headline.width() == 0
                        ? Line.of("★ " + window.say(sentence), Ink.ACCENT)
                        : headline.plus("  " + window.say(sentence), Ink.INFO);
            }
            pen.centred(0, headline.shortened(pen.width()));
            if (table.measure().isPresent()) {
                Pen names = inset(pen.from(RowList.INDENT, 1));
                names.text(PLACE + nameWidth(names) + resultWidth(), 0, window.say("match.accuracy"), Ink.DIM);
                if (!table.comparison().hidden()) {
                    names.right(0, window.say("match.luck"), Ink.DIM);
                }
            }
        }));
    }

    /** Returns {@code row} without the scroll bar's column, so that rows and headings align with or without the bar. */
    private Pen inset(Pen row) {
        return row.area(0, 0, list.getSize().getColumns() - RowList.INDENT - 2, 1);
    }

    private int resultWidth() {
        return 2
                + table.rows().stream()
                        .mapToInt(row ->
                                window.say(TableWording.result(table, row)).length())
                        .max()
                        .orElseThrow();
    }

    private int nameWidth(Pen row) {
        int longest = table.rows().stream()
                .mapToInt(each -> window.say(each.name()).length())
                .max()
                .orElseThrow();
        int figures = table.measure().isPresent() ? ACCURACY + SHORTEST_BAR + LUCK : 0;
        return Math.min(PlayerMarks.WIDTH + longest + 4, row.width() - PLACE - resultWidth() - figures);
    }

    private void paintRow(Pen whole, ResultTable.Row row, boolean chosen) {
        Pen pen = inset(whole);
        boolean won = row.place() == 1;
        Ink ink = won ? Ink.STRONG : Ink.TEXT;
        int width = nameWidth(pen);
        Line name = table.comparison().kind() == Comparison.Kind.MATCH
                ? PlayerMarks.named(window, row.player(), row.name(), ink, width - 1)
                : window.line(row.name(), ink).shortened(width - 1);
        int next = pen.text(
                0,
                0,
                Line.of(row.place() + ". ", Ink.DIM)
                        .rightAligned(PLACE)
                        .plus(name.padded(width))
                        .plus(window.line(TableWording.result(table, row), won ? Ink.ACCENT : Ink.TEXT)
                                .padded(resultWidth())));
        if (table.measure().isPresent()) {
            Ink skill = playedBest.contains(row) ? Ink.INFO : Ink.DIM;
            Line accuracy =
                    Line.of(window.say(TableWording.accuracy(row)) + " ", skill).rightAligned(ACCURACY);
            int room = pen.width() - next - ACCURACY;
            if (table.comparison().hidden()) {
                pen.text(next, 0, accuracy.plus(squares(row, room)));
            } else {
                pen.text(
                        next,
                        0,
                        accuracy.plus(BarChart.gauge(row.accuracy().orElse(0) / FULL_MARKS, room - LUCK, skill)));
                pen.right(0, window.say(TableWording.luck(row)), Ink.TEXT);
            }
        }
    }

    /** Draws a row's squares, or only their signs if the longest round's squares need more than {@code room} columns. */
    private Line squares(ResultTable.Row row, int room) {
        boolean fit = table.rows().stream()
                .allMatch(each -> each.rounds().get(0).squares().size() * SQUARE <= room);
        return row.rounds().get(0).squares().stream()
                .map(square -> fit
                        ? GradeSquares.of(square, window.appearance().palette())
                        : Line.of(square.sign(), GradeSquares.ink(square)))
                .reduce(Line.EMPTY, Line::plus);
    }
}
