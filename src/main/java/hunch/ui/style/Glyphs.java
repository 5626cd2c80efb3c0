package hunch.ui.style;

import hunch.text.Letters;

/** The characters that a terminal can show. Screens draw with all of them, and stand-ins are put in on the way out. */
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

    /** One character for each character, so that nothing on a screen moves. */
    public String show(String text) {
        StringBuilder shown = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            int known = missing.indexOf(text.charAt(i));
            shown.append(known < 0 ? text.charAt(i) : standIns.charAt(known));
        }
        return this == ASCII ? Letters.ascii(shown.toString()) : shown.toString();
    }

    /** A wide, combining or control character would break the grid. Only text from outside can hold one. */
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
