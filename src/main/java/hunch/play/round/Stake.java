package hunch.play.round;

import hunch.base.Message;
import hunch.core.Game;
import hunch.core.Round;
import java.util.Locale;

/** The consequence of giving up a round, or of declining to continue a saved one. */
public enum Stake {
    /** No move was made, so the round is not even stored. */
    NOTHING,
    /** The player declined to continue a saved daily, which stays saved. */
    KEPT,
    /** The round ends, and does not count because it is practice. */
    PRACTICE,
    LOSS,
    /** The round counts as a loss, and uses up the only attempt at this daily. */
    DAILY;

    static Stake ofGivingUp(Game<?> game, Round round) {
        if (round.kind() == Round.Kind.DAILY ? !round.hasOwnMove() : !game.wasPlayed(round)) {
            return NOTHING;
        }
        return switch (round.kind()) {
            case FREE -> LOSS;
            case DAILY -> DAILY;
            case PRACTICE -> PRACTICE;
        };
    }

    /**
     * Returns the consequence of declining to continue {@code saved}. A daily is kept, as it cannot be played again.
     */
    public static Stake ofDeclining(Game<?> game, Round saved) {
        return saved.kind() == Round.Kind.DAILY ? KEPT : ofGivingUp(game, saved);
    }

    /** Returns the sentence that states the consequence, such as "It will count as a loss." */
    public Message message() {
        return Message.of("stake." + name().toLowerCase(Locale.ROOT));
    }
}
