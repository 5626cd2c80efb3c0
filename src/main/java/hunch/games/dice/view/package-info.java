/** Dice as the player meets it: on screen, line by line, and on the command line. */
@NullMarked
package hunch.games.dice.view;

import org.jspecify.annotations.NullMarked;
