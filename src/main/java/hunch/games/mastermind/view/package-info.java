/** The user interface of Mastermind: the full screen, plain mode and the command line. */
@NullMarked
package hunch.games.mastermind.view;

import org.jspecify.annotations.NullMarked;
