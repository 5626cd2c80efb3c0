package hunch.games.mastermind.solver;

import hunch.coach.Estimate;
import hunch.games.mastermind.Code;

/**
 * The expected result of playing {@code guess} and then playing as well as possible.
 *
 * @param guesses the expected number of further guesses, this one included, ignoring the limit on guesses
 * @param chance the chance of winning within the guesses left; 1 means a certain win only if the value is exact
 */
public record Prospect(Code guess, Estimate guesses, Estimate chance) {}
