package hunch.ui.style;

/** The role of a cell. A {@link Palette} decides how each looks. */
public enum Ink {
    /** Ordinary text, and as a ground the page itself. */
    TEXT(Kind.WORDS),
    STRONG(Kind.WORDS),
    DIM(Kind.WORDS),
    /** Lines and dots, never words: it is too faint to read. */
    FAINT(Kind.WORDS),
    /** The highlight for the focus and for the names of keys. */
    ACCENT(Kind.WORDS),
    INFO(Kind.WORDS),
    GOOD(Kind.WORDS),
    WARN(Kind.WORDS),
    BAD(Kind.WORDS),

    /** White marks on a board or on felt. */
    CHALK(Kind.MARK),
    /** Black marks on a board. */
    SOOT(Kind.MARK),
    /** Holes and grooves in a board. */
    GRAIN(Kind.MARK),
    /** Scores written on felt. */
    GOLD(Kind.MARK),

    BAR(Kind.SURFACE),
    SELECTED(Kind.SURFACE),
    BUTTON(Kind.SURFACE),
    NOTICE(Kind.SURFACE),
    BOARD(Kind.SURFACE),
    /** White on a strip of board that stands in a line of text. */
    BOARD_CHALK(Kind.SURFACE),
    BOARD_LIT(Kind.SURFACE),
    /** The cover that hides a secret. */
    COVER(Kind.SURFACE),
    /** A tile that is out of play. */
    SPENT(Kind.SURFACE),
    FELT(Kind.SURFACE),
    TILE(Kind.SURFACE),
    TILE_DULL(Kind.SURFACE),
    RED(Kind.SURFACE),
    YELLOW(Kind.SURFACE),
    GREEN(Kind.SURFACE),
    BLUE(Kind.SURFACE),
    WHITE(Kind.SURFACE),
    BLACK(Kind.SURFACE),
    ORANGE(Kind.SURFACE),
    PURPLE(Kind.SURFACE),
    CYAN(Kind.SURFACE),
    PINK(Kind.SURFACE);

    enum Kind {
        /** Text on the page, a bar or a selected row, which keeps the background beneath. */
        WORDS,
        /** A mark on a board or on felt, which keeps the background beneath. */
        MARK,
        /** An ink with a background colour of its own. */
        SURFACE
    }

    private final Kind kind;

    Ink(Kind kind) {
        this.kind = kind;
    }

    Kind kind() {
        return kind;
    }
}
