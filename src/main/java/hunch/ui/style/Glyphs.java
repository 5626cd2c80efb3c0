package hunch.ui.style;

import hunch.text.Letters;

/**
 * The character set that a terminal can show. Screens draw in Unicode, and missing characters are replaced on output.
 */
public enum Glyphs {
    UNICODE("", ""),
    /** The Linux console's font has little beyond the old IBM PC's characters. */
    CONSOLE("╭╮╰╯▸◂✓★▁▂▃▅▆▇━╸┃▏▎▍▋▊▉…−–—ʻ◆", "┌┐└┘►◄√*  ▄▄██■■█  ▌▌██.---'♦"),
    ASCII("▐▌▀━╸┃▏▎▍▋▊▉•◆░▒▓┌┐└┘├┤┬┴┼▁▂▃▄▅▆▇", "()\"=-#||||##.*.:#+++++++++__==###");

    private final String missing;
    private final String standIns;

    Glyphs(String missing, String standIns) {
        this.missing = missing;
        this.standIns = standIns;
    }

    /** Replaces each character that this set lacks with exactly one stand-in, so that the layout does not shift. */
    public String show(String text) {
        StringBuilder shown = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            int known = missing.indexOf(text.charAt(i));
            shown.append(known < 0 ? text.charAt(i) : standIns.charAt(known));
        }
        return this == ASCII ? Letters.ascii(shown.toString()) : shown.toString();
    }

    /**
     * Returns {@code letter} if it is known to fill one cell, and otherwise '?'. A wide, combining or control
     * character, which only text from outside can hold, would break the grid.
     */
    public static char narrow(char letter) {
        if (letter == Line.FIXED_SPACE) {
            return ' ';
        }
        return isAlphabetic(letter) || isDrawing(letter) ? letter : '?';
    }

    private static boolean isAlphabetic(char letter) {
        boolean latin = (letter >= ' ' && letter < 0x7F) || (letter > 0xA0 && letter < 0x300 && letter != 0xAD);
        return latin || (letter >= 0x370 && letter < 0x483) || (letter >= 0x48A && letter < 0x500);
    }

    private static boolean isDrawing(char letter) {
        return (letter >= 0x2010 && letter <= 0x2026)
                || (letter >= 0x2190 && letter < 0x2300)
                || (letter >= 0x2500 && letter < 0x25FD)
                || "★✓".indexOf(letter) >= 0;
    }
}
