package hunch.ui.screens.friends;

import hunch.base.Message;
import hunch.ui.HunchWindow;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.style.Palette;
import java.util.List;

/**
 * A coloured mark for each player of a match, so that the eye finds its own row. A digit would look like a place in the
 * table.
 */
final class PlayerMarks {
    static final int WIDTH = 3;

    private static final List<Ink> INKS = List.of(Ink.ORANGE, Ink.CYAN, Ink.PINK, Ink.GREEN, Ink.PURPLE, Ink.YELLOW);

    private PlayerMarks() {}

    static Line mark(int player, Palette palette) {
        char letter = (char) ('A' + player);
        return Line.of(palette.fills() ? " " + letter + " " : "[" + letter + "]", INKS.get(player));
    }

    /** The mark and the name, in exactly so many columns. */
    static Line named(HunchWindow window, int player, Message name, Ink ink, int width) {
        return mark(player, window.appearance().palette())
                .plus(" " + window.say(name), ink)
                .shortened(width)
                .padded(width);
    }
}
