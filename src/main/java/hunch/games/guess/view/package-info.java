/** The user interface of Number Guessing: the full screen, plain mode and the command line. */
@NullMarked
package hunch.games.guess.view;

import org.jspecify.annotations.NullMarked;
