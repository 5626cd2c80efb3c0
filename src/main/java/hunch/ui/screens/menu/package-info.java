/** The menu with its rows and their previews, and the settings. */
@NullMarked
package hunch.ui.screens.menu;

import org.jspecify.annotations.NullMarked;
