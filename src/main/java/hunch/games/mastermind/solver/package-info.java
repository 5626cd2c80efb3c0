/**
 * Finds good and best Mastermind guesses. {@link hunch.games.mastermind.solver.Solver} plays a named strategy, and
 * {@link hunch.games.mastermind.solver.Appraisal} values positions and guesses for the coach. Inside, a code is a
 * packed {@code int}, and a guess splits the codes still possible into parts, one for each answer.
 */
@NullMarked
package hunch.games.mastermind.solver;

import org.jspecify.annotations.NullMarked;
