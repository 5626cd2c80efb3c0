/** The rules of Dice, with single throws and hold mode, and a coach that computes the exact best holds. */
@NullMarked
package hunch.games.dice;

import org.jspecify.annotations.NullMarked;
