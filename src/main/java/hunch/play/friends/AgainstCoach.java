package hunch.play.friends;

import hunch.core.Game;
import hunch.core.Round;

/** The way a player's round compares with the coach's on the same secret or dice, in the order of every table. */
public enum AgainstCoach {
    AHEAD,
    LEVEL,
    BEHIND,
    BOTH_LOST;

    public static AgainstCoach of(Game<?> game, Round own, Round coachRound) {
        int order = Ranking.byResult(game.goal()).compare(own, coachRound);
        if (order == 0) {
            return own.won() ? LEVEL : BOTH_LOST;
        }
        return order < 0 ? AHEAD : BEHIND;
    }
}
