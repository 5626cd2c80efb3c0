package hunch.core;

/** How a round ended. The score is guesses used or points made, as the game's {@link Goal} says. */
public record Outcome(boolean won, int score) {}
