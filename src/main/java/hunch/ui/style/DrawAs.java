package hunch.ui.style;

/** The way an ink colours a character. {@code SHAPE} and {@code CUTOUT} build round shapes from block characters. */
public enum DrawAs {
    /** The character is ordinary text. */
    LETTER,
    /** The character is drawn in the ink's fill colour, on the background beneath. */
    SHAPE,
    /** The character is drawn in the colour of the background beneath, on the ink's fill colour. */
    CUTOUT
}
