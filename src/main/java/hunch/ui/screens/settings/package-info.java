/** The screen on which the settings are changed. */
@NullMarked
package hunch.ui.screens.settings;

import org.jspecify.annotations.NullMarked;
