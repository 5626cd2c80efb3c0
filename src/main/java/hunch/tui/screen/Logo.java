package hunch.tui.screen;

import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.window.Look;
import java.util.List;

/** The name in large letters, with its motto: four rows. */
final class Logo {
    static final int ROWS = 4;

    private static final List<String> BLOCKS =
            List.of("█   █ █   █ █▄  █ ▄▀▀▀▀ █   █", "█▀▀▀█ █   █ █ ▀▄█ █     █▀▀▀█", "▀   ▀  ▀▀▀  ▀   ▀  ▀▀▀▀ ▀   ▀");

    private Logo() {}

    static void draw(Canvas canvas, Look look) {
        List<String> rows = look.ascii() ? List.of("", "H  U  N  C  H", "") : BLOCKS;
        for (int row = 0; row < rows.size(); row++) {
            canvas.centred(row, rows.get(row), Ink.ACCENT);
        }
        canvas.centred(ROWS - 1, look.words().say("motto"), Ink.DIM);
    }
}
