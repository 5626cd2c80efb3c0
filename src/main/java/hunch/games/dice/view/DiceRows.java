package hunch.games.dice.view;

import hunch.base.Lists;
import hunch.games.dice.Throw;
import hunch.ui.screens.MoveMarks;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.style.Palette;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Widget;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Draws the throws of a finished round on felt, one above another, each with its marks. */
final class DiceRows extends Widget {
    private static final int NUMBER_COLUMNS = 3;

    /**
     * One throw.
     *
     * @param move the move whose marks it gets
     * @param turn the number of the turn, if this row is the turn's first
     * @param counted the places of the dice that were held, or that score
     */
    record Row(int move, String turn, Throw dice, IntPredicate counted, String points) {}

    private final List<Row> rows;
    private final MoveMarks marks;

    DiceRows(List<Row> rows, MoveMarks marks) {
        this.rows = rows;
        this.marks = marks;
    }

    /** Returns the largest size at which a row of dice fits in the given columns and rows. */
    static DieSize sizeFor(int dice, int columns, int rows, Palette palette) {
        return Stream.of(DieSize.values())
                .filter(size -> size != DieSize.BIG
                        && size.suits(palette)
                        && dice * size.pitch() <= columns
                        && size.height <= rows)
                .findFirst()
                .orElse(DieSize.FLAT);
    }

    /** Paints the counted dice with their faces, and the others as bare digits on {@code ground}. */
    static void paintDice(Pen pen, DieSize size, Throw dice, IntPredicate counted, Ink ground) {
        for (int place = 0; place < dice.faces().size(); place++) {
            Pen die = pen.area(place * size.pitch(), 0, size.width, size.height);
            if (counted.test(place)) {
                size.paint(die, dice.faces().get(place), Ink.TILE);
            } else {
                die.centred(size.height / 2, dice.faces().get(place).toString(), ground);
            }
        }
    }

    @Override
    public void paint(Pen room) {
        if (rows.isEmpty()) {
            return;
        }
        int dice = rows.get(0).dice().faces().size();
        int rowsEach = Math.max(1, room.height() / rows.size());
        int columns = room.width() - MoveMarks.SQUARE_COLUMNS;
        boolean numbered = rows.stream().anyMatch(row -> !row.turn().isEmpty());
        int left = numbered ? NUMBER_COLUMNS : 0;
        DieSize size = sizeFor(dice, columns - left, rowsEach - 1, room.palette());
        int pitch = Math.min(rowsEach, size.height + 1);
        int feltColumns = Math.min(columns - left, dice * size.pitch() + 2);
        int height = Math.min(room.height(), rows.size() * pitch + 1);
        Pen pen = room.middle(left + feltColumns + MoveMarks.SQUARE_COLUMNS + (numbered ? 0 : 3), height);
        pen.area(left, 0, feltColumns, height).fill(Ink.FELT);
        int top = height > rows.size() * pitch ? 1 : 0;
        for (Row row : Lists.last(rows, room.height())) {
            paintRow(pen.rows(top, size.height), row, size, left, feltColumns);
            top += pitch;
        }
    }

    private void paintRow(Pen pen, Row row, DieSize size, int left, int feltColumns) {
        int middle = size.height / 2;
        Ink ground = marks.isChosen(row.move()) ? Ink.BOARD_LIT : Ink.FELT;
        Pen felt = pen.area(left, 0, feltColumns, size.height).fill(ground);
        paintDice(
                felt.middle(row.dice().faces().size() * size.pitch(), size.height),
                size,
                row.dice(),
                row.counted(),
                ground);
        if (left > 0) {
            pen.text(0, middle, marks.margin(row.move(), row.turn()).rightAligned(left - 1));
        }
        Pen beside = pen.from(left + feltColumns + 1, 0);
        Line square = marks.square(row.move(), pen.palette());
        beside.text(0, middle, square);
        // Beside tall dice the points stand above the square, and beside flat ones after it.
        beside.text(
                middle > 0 ? 0 : MoveMarks.SQUARE_COLUMNS - 1,
                Math.max(0, middle - 1),
                Line.of(row.points(), Ink.STRONG).rightAligned(row.points().isEmpty() ? 0 : 2 + (middle > 0 ? 0 : 1)));
        pen.onClick(() -> marks.onMove().accept(row.move()));
    }
}
