/** The user interface of Dice: the full screen, plain mode and the command line. */
@NullMarked
package hunch.games.dice.view;

import org.jspecify.annotations.NullMarked;
