package hunch.games.mastermind.solver;

import hunch.coach.Estimate;
import hunch.games.mastermind.Code;

/**
 * What a guess leads to when best play follows.
 *
 * @param guesses the further guesses to expect, this one included, as if there were no limit on them
 * @param chance of winning within the guesses left; a win is certain only where this is exact
 */
public record Prospect(Code guess, Estimate guesses, Estimate chance) {}
