package hunch.ui.style;

import java.util.Optional;

/** Draws the details of a message that are a game's own things, so that a sentence can show them as they look. */
public interface Illustrator {
    /** Empty for a detail that is none of this game's. */
    Optional<Line> illustrate(Object detail, Appearance appearance);
}
