/**
 * The types that every game shares. A {@link hunch.core.Game} is a record of parts, a {@link hunch.core.State} plays a
 * move, and a {@link hunch.core.Round} is a seed and its moves. Nothing here reads a clock, a file or a terminal.
 */
@NullMarked
package hunch.core;

import org.jspecify.annotations.NullMarked;
