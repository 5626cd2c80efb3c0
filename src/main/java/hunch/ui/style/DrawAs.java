package hunch.ui.style;

/** How a character takes its ink. The last two build round shapes from block characters. */
public enum DrawAs {
    /** As writing. */
    LETTER,
    /** The character is a piece of the ink's surface, lying on the ground. */
    SHAPE,
    /** The character is a piece of the ground, cut out of the ink's surface. */
    CUTOUT
}
