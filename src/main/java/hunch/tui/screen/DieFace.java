package hunch.tui.screen;

import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import java.util.List;

/** One die, drawn with its pips. A die that scores has a double edge, so that colour is not the only mark. */
final class DieFace {
    static final int WIDTH = 9;
    static final int HEIGHT = 5;
    static final int UNKNOWN = 0;

    /** For each face, its three rows of three places. */
    private static final List<String> PIPS =
            List.of("    ?    ", "    ●    ", "●       ●", "●   ●   ●", "● ●   ● ●", "● ● ● ● ●", "● ●● ●● ●");

    private DieFace() {}

    static void draw(Canvas canvas, int face, boolean scores) {
        Ink ink = scores ? Ink.ACCENT : Ink.TEXT;
        canvas.area(0, 0, WIDTH, HEIGHT).frame(scores ? Canvas.DOUBLE_FRAME : Canvas.ROUND_FRAME, ink);
        String pips = PIPS.get(face);
        for (int place = 0; place < pips.length(); place++) {
            canvas.text(2 + place % 3 * 2, 1 + place / 3, pips.substring(place, place + 1), ink);
        }
    }
}
