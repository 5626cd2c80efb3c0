/**
 * Mastermind puzzles: a few rows that leave exactly one code. What a seed means is fixed by {@code Puzzle} alone. The
 * proofs, which will keep improving, only give hints and choose among seeds.
 */
@NullMarked
package hunch.games.puzzle;

import org.jspecify.annotations.NullMarked;
