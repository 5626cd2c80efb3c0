package hunch.games.mastermind.view.board;

import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.ui.screens.MoveMarks;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Shapes;
import java.util.List;

/**
 * Paints the rows of a board from the top down. A method that returns an {@code int} returns the next free screen row.
 */
final class BoardRows {
    /** From this many columns each, key pegs are discs instead of single characters. */
    private static final int LARGE_KEY_PITCH = 4;

    private final Appearance appearance;
    private final BoardScale.Across across;
    private final int pegs;
    private final Pen whole;
    private final Pen wood;

    BoardRows(Appearance appearance, BoardScale.Across across, Pen pen, int margin) {
        this.appearance = appearance;
        this.across = across;
        this.pegs = across.contents().pegs();
        this.whole = pen.from(0, margin);
        this.wood = pen.area(BoardScale.NUMBERS, 0, across.boardWidth(), pen.height())
                .fill(Ink.BOARD)
                .from(0, margin);
    }

    int secret(PegSize size, String uncovered) {
        for (int peg = 0; peg < pegs; peg++) {
            Pen place = place(wood.rows(0, size.height), peg);
            if (peg < uncovered.length()) {
                paintPeg(place, size, Code.DIGITS.indexOf(uncovered.charAt(peg)));
            } else {
                size.paint(place, Ink.COVER, "?");
            }
        }
        wood.text(1, size.height, "─".repeat(wood.width() - 2), Ink.GRAIN);
        if (uncovered.isEmpty()) {
            legend(size.height / 2);
        } else if (across.words() == BoardScale.Words.NOWHERE) {
            String label = say("mastermind.the-code");
            wood.text(
                    across.keysAt(),
                    size.height / 2,
                    across.keysAt() + label.length() <= wood.width() ? label : "★",
                    Ink.SOOT);
        } else {
            words(size.height / 2, say("mastermind.the-code"), Ink.STRONG);
        }
        return size.height + 1;
    }

    private void legend(int top) {
        if (across.words() == BoardScale.Words.BESIDE) {
            List<Line> legend = Pegs.legend(appearance);
            beside().text(0, top, legend.get(0));
            beside().text(0, top + 1, legend.get(1));
        } else if (across.words() == BoardScale.Words.BELOW && top > 0) {
            legendOnWood(top, KeyPeg.BLACK, "mastermind.key.black");
            legendOnWood(top + 1, KeyPeg.WHITE, "mastermind.key.white");
        }
    }

    private void legendOnWood(int row, KeyPeg key, String meaning) {
        wood.text(
                across.keysAt(),
                row,
                Line.of(key.mark(wood.palette()), key.ink()).plus(" " + say(meaning), Ink.SOOT));
    }

    int played(int top, PegSize size, int index, List<Clue> clues, boolean lit) {
        Clue clue = clues.get(index);
        int middle = size.height / 2;
        boolean below = across.words() == BoardScale.Words.BELOW;
        Pen strip = wood.rows(top, below ? Math.max(2, size.height) : size.height);
        strip = lit ? strip.fill(Ink.BOARD_LIT) : strip;
        number(top + middle, lit ? "★" : "", index, lit ? Ink.INFO : Ink.DIM);
        for (int peg = 0; peg < pegs; peg++) {
            paintPeg(place(strip.rows(0, size.height), peg), size, clue.guess().colourAt(peg));
            paintKey(
                    strip.area(across.keysAt() + peg * across.keyPitch(), 0, across.keyPitch(), size.height),
                    KeyPeg.in(clue.feedback(), peg));
        }
        String answer = appearance.words().say(clue.feedback().message());
        if (below) {
            int under = middle + (hasLargeKeys(across.keyPitch(), size.height) ? 2 : 1);
            (under < strip.height() ? strip : wood.from(0, top)).text(across.keysAt(), under, answer, Ink.SOOT);
        } else {
            words(top + middle, answer, lit ? Ink.INFO : index == clues.size() - 1 ? Ink.STRONG : Ink.TEXT);
        }
        return top + size.rowPitch;
    }

    /** Paints the number of row {@code index} with its mark, and its square, on this {@code row} of cells. */
    void marks(int row, int index, MoveMarks marks) {
        Line number = marks.margin(index, Integer.toString(index + 1));
        whole.text(0, row, number.rightAligned(BoardScale.NUMBERS - 1).padded(BoardScale.NUMBERS));
        beside().text(0, row, marks.square(index, whole.palette()));
    }

    private static boolean hasLargeKeys(int keyPitch, int rows) {
        return keyPitch >= LARGE_KEY_PITCH && rows >= 3;
    }

    private static void paintKey(Pen hole, KeyPeg key) {
        if (key != KeyPeg.NONE && hasLargeKeys(hole.width(), hole.height())) {
            String label = hole.palette().drawsCurves() ? "" : key.mark(hole.palette());
            Shapes.disc(
                    hole.area(0, hole.height() / 2 - 1, hole.width() - 1, 3),
                    key == KeyPeg.BLACK ? Ink.BLACK : Ink.WHITE,
                    label);
        } else {
            hole.text((hole.width() - 1) / 2, hole.height() / 2, key.mark(hole.palette()), key.ink());
        }
    }

    int entry(int top, PegSize size, int index, PegRow row, boolean focused, Runnable submit) {
        int middle = top + size.height / 2;
        number(middle, "▸", index, Ink.ACCENT);
        for (int peg = 0; peg < pegs; peg++) {
            int clicked = peg;
            Pen place = place(wood.rows(top, size.height), peg);
            boolean underCursor = focused && peg == row.cursor();
            row.colourAt(peg)
                    .ifPresentOrElse(colour -> paintPeg(place, size, colour), () -> size.paintHole(place, underCursor));
            place.onClick(() -> row.click(clicked));
            if (underCursor) {
                place.cursor(place.width() / 2, size.height / 2);
            }
            Pen marker = place(wood.rows(top + size.height, 1), peg);
            boolean pointed = underCursor && row.colourAt(peg).isPresent();
            marker.centred(0, Line.of(pointed ? "▲" : "", Ink.CHALK).plus(row.isLocked(peg) ? "◆" : "", Ink.SOOT));
            marker.onClick(() -> row.toggleLock(clicked));
        }
        if (row.isFull() && focused) {
            Pen button = across.words() == BoardScale.Words.BESIDE ? beside() : wood.from(across.keysAt(), 0);
            button.text(0, middle, across.words() == BoardScale.Words.NOWHERE ? "" : " ▸ Enter  ", Ink.BUTTON);
            button.rows(middle, 1).onClick(submit);
        } else if (index == 0 && focused) {
            words(middle, appearance.words().say("mastermind.first-row", row.digitRange()), Ink.TEXT);
        }
        words(top + size.height, row.hasLocks() ? "◆ " + say("mastermind.locked") : "", Ink.DIM);
        return top + size.height + 1;
    }

    void holes(int top, int pitch, int firstIndex, int rows) {
        int shown = Math.min(rows - firstIndex, Math.max(0, whole.height() - top) / pitch);
        for (int count = 0; count < shown; count++) {
            int row = top + count * pitch + (pitch - 1) / 2;
            number(row, "", firstIndex + count, Ink.DIM);
            for (int peg = 0; peg < pegs; peg++) {
                PegSize.FLAT.paintHole(place(wood.rows(row, 1), peg), false);
            }
        }
        if (shown > 0 && firstIndex + shown < rows) {
            words(
                    top + (shown - 1) * pitch,
                    appearance.words().say("mastermind.more", rows - firstIndex - shown),
                    Ink.DIM);
        }
    }

    /**
     * Returns the area for {@code peg} within {@code strip}. The area's width is odd, so that it has a middle column.
     */
    private Pen place(Pen strip, int peg) {
        int pitch = across.size().columnPitch;
        return strip.area(1 + peg * pitch, 0, pitch - (pitch + 1) % 2, strip.height());
    }

    private static void paintPeg(Pen place, PegSize size, int colour) {
        size.paint(place, Pegs.ink(colour), Pegs.digit(colour));
    }

    private void number(int row, String pointer, int index, Ink ink) {
        String text = pointer + (index + 1);
        whole.text(Math.max(0, BoardScale.NUMBERS - 1 - text.length()), row, text, ink);
    }

    private Pen beside() {
        return whole.from(BoardScale.NUMBERS + across.boardWidth() + 1, 0);
    }

    private void words(int row, String text, Ink ink) {
        if (across.words() == BoardScale.Words.BESIDE) {
            beside().text(0, row, text, ink);
        } else if (across.words() == BoardScale.Words.BELOW) {
            wood.text(across.keysAt(), row, text, Ink.SOOT);
        }
    }

    private String say(String key) {
        return appearance.words().say(key);
    }
}
