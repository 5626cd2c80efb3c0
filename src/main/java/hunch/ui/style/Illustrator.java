package hunch.ui.style;

import java.util.Optional;

/** Draws a game's objects, such as pegs or dice, as small pictures inside a message. */
public interface Illustrator {
    /** Returns the picture of a message's {@code detail}, or empty if this illustrator does not draw it. */
    Optional<Line> illustrate(Object detail, Appearance appearance);
}
