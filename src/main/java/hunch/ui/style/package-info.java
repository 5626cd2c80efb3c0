/**
 * The look of the screens: the inks that give each cell its role, the Lanterna theme that colours them, and lines of
 * text in several inks. {@code Appearance} combines the terminal's capabilities with the player's settings.
 */
@NullMarked
package hunch.ui.style;

import org.jspecify.annotations.NullMarked;
