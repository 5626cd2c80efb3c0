/**
 * Mastermind puzzles: a few rows that leave exactly one code. {@code Puzzle} alone decides which puzzle a seed gives.
 * The proofs only supply hints and choose seeds for a level, so they can change without affecting stored rounds.
 */
@NullMarked
package hunch.games.puzzle;

import org.jspecify.annotations.NullMarked;
