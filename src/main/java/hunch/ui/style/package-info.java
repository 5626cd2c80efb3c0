/**
 * How things look: the inks that give each cell its role, the Lanterna theme that colours them, and lines of text in
 * several inks. It also knows what the terminal can show and what the player chose.
 */
@NullMarked
package hunch.ui.style;

import org.jspecify.annotations.NullMarked;
