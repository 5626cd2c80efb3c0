/** The games. Each has a package for its rules and coach, and a {@code view} subpackage for its user interface. */
@NullMarked
package hunch.games;

import org.jspecify.annotations.NullMarked;
