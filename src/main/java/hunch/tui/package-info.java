/** The full-screen front end. Lanterna and JLine appear nowhere outside this package and those beneath it. */
@NullMarked
package hunch.tui;

import org.jspecify.annotations.NullMarked;
