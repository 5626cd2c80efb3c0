package hunch.play.round;

import hunch.base.Message;
import hunch.core.Round;
import java.util.Optional;

/**
 * The player's level in a game, and the run of results that may change it.
 *
 * @param wins the number of unaided wins in a row at this level
 * @param misses the number of lost rounds in a row at this level or below
 */
record LevelProgress(int level, int wins, int misses) {
    static final LevelProgress BEGINNER = new LevelProgress(1, 0, 0);

    private static final int WINS_TO_RISE = 3;
    private static final int MISSES_TO_FALL = 2;

    /**
     * Returns the progress after {@code round}. An unaided win at a higher level moves the player straight to that
     * level, and any other result there changes nothing.
     */
    LevelProgress after(Round round, int highest) {
        if (round.kind() == Round.Kind.PRACTICE || round.level().isEmpty()) {
            return this;
        }
        int played = Math.min(highest, round.level().getAsInt());
        boolean unaided = round.won() && !round.hinted();
        if (played > level) {
            return unaided ? new LevelProgress(played, 1, 0) : this;
        }
        if (!round.won()) {
            return misses + 1 < MISSES_TO_FALL ? new LevelProgress(level, 0, misses + 1) : at(Math.max(1, level - 1));
        }
        if (played < level) {
            return this;
        }
        if (!unaided) {
            return at(level);
        }
        return wins + 1 < WINS_TO_RISE ? new LevelProgress(level, wins + 1, 0) : at(Math.min(highest, level + 1));
    }

    Optional<Message> newsSince(LevelProgress before, int highest) {
        if (level != before.level) {
            return Optional.of(Message.of("level.reached", level));
        }
        return wins > before.wins && level < highest
                ? Optional.of(Message.of("level.nearing", wins, WINS_TO_RISE, level + 1))
                : Optional.empty();
    }

    private static LevelProgress at(int level) {
        return new LevelProgress(level, 0, 0);
    }
}
