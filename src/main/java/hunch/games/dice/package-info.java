/** Dice: the single throw, hold mode, and the exact best holds. */
@NullMarked
package hunch.games.dice;

import org.jspecify.annotations.NullMarked;
