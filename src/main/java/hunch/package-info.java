/** Wires Hunch together. {@code Main} alone reads the environment, and {@code Games} alone lists the games. */
@NullMarked
package hunch;

import org.jspecify.annotations.NullMarked;
