package hunch.tui.draw;

import java.util.EnumSet;
import java.util.List;

/** The role of a cell. A {@link Theme} decides how each looks. */
public enum Ink {
    TEXT,
    STRONG,
    DIM,
    BORDER,
    TITLE,
    ACCENT,
    GOOD,
    WARN,
    BAD,
    BRAND,
    SELECTED,
    BOARD,
    KEY_BLACK,
    KEY_WHITE,
    PEG_RED,
    PEG_YELLOW,
    PEG_GREEN,
    PEG_BLUE,
    PEG_WHITE,
    PEG_BLACK,
    PEG_ORANGE,
    PEG_PURPLE,
    PEG_CYAN,
    PEG_PINK;

    private static final List<Ink> PEGS = List.copyOf(EnumSet.range(PEG_RED, PEG_PINK));

    /** The ink of a peg's colour, counted from 0. */
    public static Ink peg(int colour) {
        return PEGS.get(colour);
    }
}
