/** Starts the full-screen front end. It alone knows every screen, so that the others need not know one another. */
@NullMarked
package hunch.ui.screens.start;

import org.jspecify.annotations.NullMarked;
