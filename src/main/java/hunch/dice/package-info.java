/** Dice: the single throw, hold mode, and the exact best holds. */
@NullMarked
package hunch.dice;

import org.jspecify.annotations.NullMarked;
