/**
 * The Mastermind coach: hints, the values that a review needs, and the computer as codebreaker. It works from the
 * board and the clues alone, and leaves the searching to the solver.
 */
@NullMarked
package hunch.games.mastermind.coach;

import org.jspecify.annotations.NullMarked;
