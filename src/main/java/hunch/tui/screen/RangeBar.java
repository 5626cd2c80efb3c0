package hunch.tui.screen;

import hunch.games.guess.GuessState;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;

/** The numbers from 1 to 100 as a track, with the part that is still open filled in and labelled: two rows. */
final class RangeBar {
    private static final int TRACK_START = 2;

    private RangeBar() {}

    static void draw(Canvas canvas, int lowest, int highest) {
        int cells = canvas.width() - TRACK_START - 4;
        int first = TRACK_START + (lowest - 1) * cells / GuessState.HIGHEST;
        int last = Math.max(first, TRACK_START + highest * cells / GuessState.HIGHEST - 1);
        canvas.text(0, 0, GuessState.LOWEST + " " + "·".repeat(cells) + " " + GuessState.HIGHEST, Ink.DIM);
        canvas.text(first, 0, "█".repeat(last - first + 1), Ink.TITLE);
        String low = Integer.toString(lowest);
        String high = Integer.toString(highest);
        int gap = last - first + 1 - low.length() - high.length();
        String label = lowest == highest ? low : low + (gap > 1 ? " ".repeat(gap) : "-") + high;
        canvas.text(Math.max(0, (first + last + 1 - label.length()) / 2), 1, label, Ink.TITLE);
    }
}
