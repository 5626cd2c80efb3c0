/**
 * The user interface of the puzzles: the full screen, plain mode and printed worksheets. It reuses Mastermind's board
 * and notes.
 */
@NullMarked
package hunch.games.puzzle.view;

import org.jspecify.annotations.NullMarked;
