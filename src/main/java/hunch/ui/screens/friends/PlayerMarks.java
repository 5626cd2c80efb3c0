package hunch.ui.screens.friends;

import hunch.base.Message;
import hunch.ui.HunchWindow;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.style.Palette;
import java.util.List;

/**
 * Draws a coloured letter for each player of a match, so that players find their rows quickly. A digit would be
 * mistaken for a rank.
 */
final class PlayerMarks {
    static final int WIDTH = 3;

    private static final List<Ink> INKS = List.of(Ink.ORANGE, Ink.CYAN, Ink.PINK, Ink.GREEN, Ink.PURPLE, Ink.YELLOW);

    private PlayerMarks() {}

    static Line mark(int player, Palette palette) {
        char letter = (char) ('A' + player);
        return Line.of(palette.fills() ? " " + letter + " " : "[" + letter + "]", INKS.get(player));
    }

    /** Returns the player's mark and name, padded or shortened to exactly {@code width} columns. */
    static Line named(HunchWindow window, int player, Message name, Ink ink, int width) {
        return mark(player, window.appearance().palette())
                .plus(" " + window.say(name), ink)
                .shortened(width)
                .padded(width);
    }
}
