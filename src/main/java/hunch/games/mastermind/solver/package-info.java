/**
 * Finds good and best Mastermind guesses.
 *
 * <p>A <em>position</em> is the set of codes that can still be the secret; these codes are <em>possible</em>. An
 * <em>answer</em> is the black and white key pegs that a guess earns. A guess splits a position into <em>parts</em>,
 * one for each answer. A <em>floor</em> is a lower bound on a cost. Inside the package a code is packed into an
 * {@code int}, and a set of colours (a <em>palette</em>) is a bit mask.
 *
 * <p>Read in this order:
 *
 * <ol>
 *   <li>The entry points: {@code Position}; {@code Strategy} and {@code Solver}, which plays one; {@code Appraisal},
 *       which values positions and guesses for the coach.
 *   <li>Scoring a guess: {@code Packed}, {@code Answers}, {@code Features}, {@code Batch}, {@code BatchScorer}.
 *   <li>Skipping equivalent guesses: {@code Symmetry}, {@code Shuffle}, {@code CodeLister}.
 *   <li>Looking one guess ahead: {@code Criterion}, {@code OneStepChooser}, {@code OneStepSearch}, {@code Family},
 *       {@code FamilyScorer}.
 *   <li>The exact search: {@code Objective}, {@code FewestGuesses}, {@code FewestMisses}, {@code Search},
 *       {@code Candidates}, {@code SearchSpace}, {@code Partition}, {@code PartCounter}.
 *   <li>Choosing between search and estimate: {@code Limits}, {@code Budget}, {@code ExactAnalysis},
 *       {@code EstimatedAnalysis}, {@code Forecast}.
 * </ol>
 */
@NullMarked
package hunch.games.mastermind.solver;

import org.jspecify.annotations.NullMarked;
