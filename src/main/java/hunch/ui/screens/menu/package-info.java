/**
 * The menu, with its rows and their previews. The settings and the entry of a game code are reached only from here.
 */
@NullMarked
package hunch.ui.screens.menu;

import org.jspecify.annotations.NullMarked;
