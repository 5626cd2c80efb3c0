package hunch.games.guess.view;

import hunch.games.guess.Answer;
import hunch.games.guess.Attempt;
import hunch.games.guess.GuessState;
import hunch.ui.style.DrawAs;
import hunch.ui.style.Ink;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Widget;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntConsumer;

/**
 * A grid of the numbers 1 to 100, ten to a row. Each possible number is on a tile; answers take tiles away, and hints
 * cross numbers out. The widget is built anew for each frame.
 */
final class NumberField extends Widget {
    static final int SIDE = 10;

    private static final int WIDEST_CELL = 10;
    private static final int TALLEST_CELL = 4;

    private final List<Attempt> attempts;
    private final List<Integer> inRange;
    private final List<Integer> possible;
    private OptionalInt cursor = OptionalInt.empty();

    private IntConsumer onNumber = number -> {};

    NumberField(GuessState state) {
        this(state.attempts(), state.possible());
    }

    /** Creates the grid for {@code attempts}, with no hints applied. */
    NumberField(List<Attempt> attempts) {
        this(attempts, GuessState.fitting(attempts));
    }

    private NumberField(List<Attempt> attempts, List<Integer> possible) {
        this.attempts = attempts;
        this.inRange = GuessState.fitting(attempts);
        this.possible = possible;
    }

    /** Marks the number that is about to be guessed. */
    NumberField cursor(OptionalInt number) {
        cursor = number;
        return this;
    }

    /** Sets the action for a click on a number. */
    NumberField onNumber(IntConsumer action) {
        onNumber = action;
        return this;
    }

    @Override
    public void paint(Pen room) {
        int tallest = room.width() / SIDE >= 6 ? TALLEST_CELL : 2;
        int height = Math.max(1, Math.min(tallest, room.height() / SIDE));
        int width = Math.min(Math.min(WIDEST_CELL, 3 * height + 2), room.width() / SIDE);
        /* An even width has a middle for two digits. */
        width -= width > 3 ? width % 2 : 0;
        /* The narrowest cells leave no room for a third digit, so the last column gets one more. */
        int extra = width == 3 ? 1 : 0;
        Pen field = room.middle(SIDE * width + extra, SIDE * height);
        for (int place = 0; place < GuessState.HIGHEST; place++) {
            int number = GuessState.LOWEST + place;
            Pen cell = field.area(
                    place % SIDE * width, place / SIDE * height, width + (number % SIDE == 0 ? extra : 0), height);
            cell.onClick(() -> onNumber.accept(number));
            paintNumber(cell, number);
        }
    }

    private void paintNumber(Pen cell, int number) {
        String digits = (number < SIDE ? " " : "") + number;
        Optional<Answer> answer = attempts.stream()
                .filter(attempt -> attempt.guess() == number)
                .map(Attempt::answer)
                .findFirst();
        if (cursor.equals(OptionalInt.of(number))) {
            paintMarked(
                    cell,
                    digits,
                    cell.palette().fills() ? "" : "◂",
                    cell.palette().fills() ? Ink.YELLOW : Ink.BUTTON);
        } else if (answer.isPresent()) {
            paintMarked(cell, digits, AnswerSign.of(answer.get()).arrow, AnswerSign.of(answer.get()).tile);
        } else if (possible.contains(number)) {
            paintMarked(cell, digits, "", cell.palette().fills() ? Ink.BLUE : Ink.STRONG);
        } else if (inRange.contains(number)) {
            label(cell, " ×", Ink.BAD);
        } else if (cell.palette().fills()) {
            paintMarked(cell, digits, "", Ink.SPENT);
        } else {
            label(cell, " ·", Ink.DIM);
        }
    }

    private static void paintMarked(Pen cell, String digits, String mark, Ink ink) {
        if (cell.palette().fills()) {
            paintTile(cell, ink);
        }
        int next = label(cell, digits, ink);
        if (!mark.isEmpty() && next < cell.width()) {
            cell.text(next, labelRow(cell), mark, ink);
        }
    }

    /** Paints a tile's background, with a margin that separates it from its neighbours if there is room. */
    private static void paintTile(Pen cell, Ink ink) {
        int inner = cell.width() - 2;
        if (cell.height() == 1) {
            cell.fill(ink);
        } else if (!cell.palette().drawsCurves()) {
            cell.area(1, 0, cell.width() - 1, Math.max(1, cell.height() - 1)).fill(ink);
        } else if (labelRow(cell) == 0) {
            cell.text(0, 0, "▐" + "█".repeat(inner) + "▌", ink, DrawAs.SHAPE);
        } else {
            boolean thick = cell.height() == TALLEST_CELL;
            cell.text(0, 0, thick ? "▐" + "█".repeat(inner) + "▌" : "▗" + "▄".repeat(inner) + "▖", ink, DrawAs.SHAPE);
            cell.text(0, 1, "▐" + "█".repeat(inner) + "▌", ink, DrawAs.SHAPE);
            cell.text(0, 2, thick ? "▐" + "█".repeat(inner) + "▌" : "▝" + "▀".repeat(inner) + "▘", ink, DrawAs.SHAPE);
        }
    }

    private static int label(Pen cell, String text, Ink ink) {
        return cell.text((cell.width() - text.length() + 1) / 2, labelRow(cell), text, ink);
    }

    private static int labelRow(Pen cell) {
        return cell.height() >= 3 ? 1 : 0;
    }
}
