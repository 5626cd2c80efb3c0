/**
 * The board, the pegs and the notes as components. They know nothing of rounds, so the puzzles, the lessons and the
 * analysis board use them too.
 */
@NullMarked
package hunch.games.mastermind.view.board;

import org.jspecify.annotations.NullMarked;
