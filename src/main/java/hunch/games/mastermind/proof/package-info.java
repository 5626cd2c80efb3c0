/**
 * Proves what is certain about a Mastermind code, in steps that a person can check on the board.
 *
 * <p>A <em>row</em> is a guess with its key pegs, and a <em>claim</em> is a statement that may be true or false. The
 * central idea is that a row is two lists of claims, of which a known number are true. For the row 1123, the first list
 * is "place 1 is red, place 2 is red, place 3 is yellow, place 4 is green", and the black key pegs count its true
 * claims. The second is "at least one red, at least two reds, at least one yellow, at least one green", and all the key
 * pegs together count its true claims.
 *
 * <p>A <em>pattern</em> is a rule of deduction that compares such a count with the facts already marked on the
 * <em>grid</em>. When no pattern applies, a <em>trial</em> supposes the opposite of a fact and applies the patterns
 * until they reach a contradiction, or <em>clash</em>. <em>Effort</em> measures how hard reasoning is to follow.
 *
 * <p>Read in this order:
 *
 * <ol>
 *   <li>The entry point and its result: {@code Deductions}, {@code Proof}, {@code Step}.
 *   <li>Knowledge about the code: {@code Fact}, {@code Row}, {@code Count}, {@code Grid}, {@code CodeSpace}.
 *   <li>The main loop: {@code Prover}, {@code Inference}, {@code Findings}.
 *   <li>The patterns: {@code GridPatterns}, {@code RowPatterns}, {@code WhitePatterns}, {@code RoomPatterns},
 *       {@code PairPatterns}.
 *   <li>Trials: {@code Refuter}, {@code Clashes}, {@code Cases}.
 *   <li>Trimming the reasoning and putting it into words: {@code Argument}, {@code Wording}, {@code Clauses},
 *       {@code Names}.
 * </ol>
 */
@NullMarked
package hunch.games.mastermind.proof;

import org.jspecify.annotations.NullMarked;
