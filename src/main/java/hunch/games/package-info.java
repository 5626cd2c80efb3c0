/** The games, a package each: its rules and coach, and beneath it in {@code view} all that the player meets. */
@NullMarked
package hunch.games;

import org.jspecify.annotations.NullMarked;
