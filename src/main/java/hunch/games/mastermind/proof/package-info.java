/**
 * Proves what is certain about a Mastermind code, in steps that a person can check on the board. Start at
 * {@link hunch.games.mastermind.proof.Deductions}. Patterns with a sentence of their own come first; where none is
 * left, a step assumes the opposite and follows the same patterns until a row objects.
 */
@NullMarked
package hunch.games.mastermind.proof;

import org.jspecify.annotations.NullMarked;
