/**
 * The puzzles as the player meets them: on screen, line by line, and on paper. The board and the notes are
 * Mastermind's.
 */
@NullMarked
package hunch.games.puzzle.view;

import org.jspecify.annotations.NullMarked;
