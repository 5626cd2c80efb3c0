package hunch.ui.screens.round;

import hunch.base.SeededRandom;
import hunch.ui.Animation;
import hunch.ui.style.Ink;
import hunch.ui.widgets.Pen;
import java.util.List;

/** Paints confetti that falls through a panel, the same every time. */
final class Confetti {
    private static final int PIECES_PER_TEN_COLUMNS = 14;
    private static final List<Ink> INKS = List.of(Ink.ACCENT, Ink.INFO, Ink.GOOD, Ink.BAD, Ink.WARN);

    private Confetti() {}

    /** Paints the pieces as far as {@code fall} has brought them. Paint the panel's text afterwards, on top. */
    static void paint(Pen pen, Animation fall) {
        SeededRandom random = new SeededRandom(1);
        for (int piece = 0; fall.running() && piece < PIECES_PER_TEN_COLUMNS * pen.width() / 10; piece++) {
            int column = random.below(pen.width());
            int row = (int) (pen.height() * 2 * fall.progress()) - random.below(pen.height());
            if (row >= 0 && row < pen.height()) {
                pen.text(column, row, piece % 3 == 0 ? "★" : "•", INKS.get(piece % INKS.size()));
            }
        }
    }
}
