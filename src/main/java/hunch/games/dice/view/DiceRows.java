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
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws the throws of a finished round on felt, one above another, each with its marks. */
final class DiceRows extends Widget {
    private static final int NUMBER_COLUMNS = 3;
    private static final int POINTS_COLUMNS = 3;

    /**
     * One throw.
     *
     * @param move the move whose marks it gets
     * @param margin the text in the left margin
     * @param counted the places of the dice that were held, or that score
     */
    record Row(int move, String margin, Throw dice, IntPredicate counted) {}

    private final List<Row> rows;
    private final MoveMarks marks;
    private final boolean scored;

    private DiceRows(List<Row> rows, MoveMarks marks, boolean scored) {
        this.rows = rows;
        this.marks = marks;
        this.scored = scored;
    }

    /** Draws each hold of a round, with its turn's number in the margin. */
    static DiceRows ofHolds(List<Row> holds, MoveMarks marks) {
        return new DiceRows(holds, marks, false);
    }

    /** Draws the last throw of each turn, with its points. */
    static DiceRows ofTurns(List<Throw> turns, MoveMarks marks) {
        return new DiceRows(
                IntStream.range(0, turns.size())
                        .mapToObj(turn -> new Row(turn, "", turns.get(turn), turns.get(turn)::scores))
                        .toList(),
                marks,
                true);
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
        int left = scored ? 0 : NUMBER_COLUMNS;
        DieSize size = sizeFor(dice, columns - left, rowsEach - 1, room.palette());
        int pitch = Math.min(rowsEach, size.height + 1);
        int feltColumns = Math.min(columns - left, dice * size.pitch() + 2);
        int height = Math.min(room.height(), rows.size() * pitch + 1);
        Pen pen = room.middle(left + feltColumns + MoveMarks.SQUARE_COLUMNS + (scored ? POINTS_COLUMNS : 0), height);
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
        Pen dice = pen.area(left, 0, feltColumns, size.height)
                .fill(ground)
                .middle(row.dice().faces().size() * size.pitch(), size.height);
        Pen beside = pen.from(left + feltColumns + 1, 0);
        beside.text(0, middle, marks.square(row.move(), pen.palette()));
        if (scored) {
            Line points =
                    Line.of(Integer.toString(row.dice().points()), Ink.STRONG).rightAligned(2);
            // The points stand above the square beside tall dice, and after it beside flat ones.
            beside.text(middle > 0 ? 0 : MoveMarks.SQUARE_COLUMNS, Math.max(0, middle - 1), points);
        } else {
            pen.text(0, middle, marks.margin(row.move(), row.margin()).rightAligned(left - 1));
        }
        if (scored && middle > 0) {
            paintDull(dice, size, row.dice());
        } else {
            paintDice(dice, size, row.dice(), row.counted(), ground);
        }
        pen.onClick(() -> marks.onMove().accept(row.move()));
    }

    /** Paints every die with its face, and those that score nothing in a dull colour. */
    private static void paintDull(Pen pen, DieSize size, Throw dice) {
        for (int place = 0; place < dice.faces().size(); place++) {
            size.paint(
                    pen.area(place * size.pitch(), 0, size.width, size.height),
                    dice.faces().get(place),
                    dice.scores(place) ? Ink.TILE : Ink.TILE_DULL);
        }
    }
}
