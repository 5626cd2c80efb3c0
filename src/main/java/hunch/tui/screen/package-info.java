/** The screens. Each game has a view and a page of its own; the menu, the review and the records serve them all. */
@NullMarked
package hunch.tui.screen;

import org.jspecify.annotations.NullMarked;
