/**
 * Proves what is certain about a Mastermind code, in steps that a person can check on the board. Start at {@link
 * hunch.games.mastermind.proof.Deductions}.
 *
 * <p>The central idea is that a row is two lists of claims, of which a known number are true. For the row 1123, the
 * first list is "place 1 is red, place 2 is red, place 3 is yellow, place 4 is green", and the black key pegs count its
 * true claims. The second is "at least one red, at least two reds, at least one yellow, at least one green", and all
 * the key pegs together count those.
 *
 * <p>A pattern compares such a count with what is already known. Where no pattern is left, a trial supposes the
 * opposite of a fact and follows the patterns until a row objects. The reasoning is kept as a tree of {@code
 * Inference}s, and {@code Wording} turns that tree into lines.
 */
@NullMarked
package hunch.games.mastermind.proof;

import org.jspecify.annotations.NullMarked;
