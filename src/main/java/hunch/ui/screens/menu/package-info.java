/** The main menu, with its rows and their previews. */
@NullMarked
package hunch.ui.screens.menu;

import org.jspecify.annotations.NullMarked;
