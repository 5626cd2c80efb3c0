package hunch.core;

/** The result of a finished round. The score is guesses used or points made, as the game's {@link Goal} says. */
public record Outcome(boolean won, int score) {}
