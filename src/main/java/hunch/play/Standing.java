package hunch.play;

import hunch.core.Round;

/**
 * The player's level in a game, and the run of results that may change it.
 *
 * @param wins unaided ones in a row at this level
 * @param misses in a row, at this level or below
 */
record Standing(int level, int wins, int misses) {
    static final Standing BEGINNER = new Standing(1, 0, 0);

    private static final int WINS_TO_RISE = 3;
    private static final int MISSES_TO_FALL = 2;

    /** Trying a harder level costs nothing, and an unaided win there is believed at once. */
    Standing after(Round round, int highest) {
        if (round.kind() == Round.Kind.PRACTICE || round.level().isEmpty()) {
            return this;
        }
        int played = Math.min(highest, round.level().getAsInt());
        boolean unaided = round.won() && !round.hinted();
        if (played > level) {
            return unaided ? new Standing(played, 1, 0) : this;
        }
        if (!round.won()) {
            return misses + 1 < MISSES_TO_FALL ? new Standing(level, 0, misses + 1) : at(Math.max(1, level - 1));
        }
        if (played < level) {
            return this;
        }
        if (!unaided) {
            return at(level);
        }
        return wins + 1 < WINS_TO_RISE ? new Standing(level, wins + 1, 0) : at(Math.min(highest, level + 1));
    }

    private static Standing at(int level) {
        return new Standing(level, 0, 0);
    }
}
