/** What screens draw with: a grid of cells, the inks that give each cell its role, and the themes that colour them. */
@NullMarked
package hunch.tui.draw;

import org.jspecify.annotations.NullMarked;
