package hunch.tui.screen;

import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.draw.Line;
import java.util.List;
import java.util.function.Function;

/** Every answer that the player can give the computer, in a grid with a cursor. */
final class AnswerPad {
    private final List<List<String>> answers;
    private int row;
    private int column;
    private boolean rowTyped;

    AnswerPad(List<List<String>> answers) {
        this.answers = answers;
        reset();
    }

    String chosen() {
        return answers.get(row).get(column);
    }

    /** Whether there is more than one column, so that an answer is two digits: its row and its column. */
    boolean isGrid() {
        return answers.get(0).size() > 1;
    }

    /** A single column starts in its middle, so that up means greater and down means less. */
    void reset() {
        point(isGrid() ? 0 : answers.size() / 2, 0);
    }

    void choose(String answer) {
        for (int r = 0; r < answers.size(); r++) {
            if (answers.get(r).contains(answer)) {
                point(r, answers.get(r).indexOf(answer));
            }
        }
    }

    void moveRow(int step) {
        point(Math.max(0, Math.min(answers.size() - 1, row + step)), column);
    }

    void moveColumn(int step) {
        point(row, Math.floorMod(column + step, answers.get(row).size()));
    }

    /** The first digit picks the row, and the second the column. Returns false when there is no such answer. */
    boolean type(int digit) {
        boolean picksRow = !rowTyped;
        if (digit >= (picksRow ? answers.size() : answers.get(row).size())) {
            return false;
        }
        point(picksRow ? digit : row, picksRow ? 0 : digit);
        rowTyped = picksRow;
        return true;
    }

    private void point(int newRow, int newColumn) {
        row = newRow;
        column = Math.min(newColumn, answers.get(row).size() - 1);
        rowTyped = false;
    }

    void draw(Canvas canvas, Function<String, Line> picture, Runnable afterClick) {
        for (int r = 0; r < answers.size(); r++) {
            int left = 0;
            for (int c = 0; c < answers.get(r).size(); c++) {
                int clickedRow = r;
                int clickedColumn = c;
                boolean chosen = r == row && c == column;
                Ink marks = chosen ? Ink.BRAND : Ink.TEXT;
                Line cell = Line.of(chosen ? "▸" : " ", marks)
                        .plus(picture.apply(answers.get(r).get(c)))
                        .plus(chosen ? "◂" : " ", marks);
                canvas.area(left, r, cell.width(), 1).onClick(() -> {
                    point(clickedRow, clickedColumn);
                    afterClick.run();
                });
                left = canvas.text(left, r, cell);
            }
        }
    }
}
