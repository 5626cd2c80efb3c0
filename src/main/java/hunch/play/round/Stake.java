package hunch.play.round;

import hunch.base.Message;
import hunch.core.Game;
import hunch.core.Round;
import java.util.Locale;

/** What the player loses by turning away from a round that is under way. */
public enum Stake {
    /** No move was made, so the round is not even stored. */
    NOTHING,
    /** The round stays saved. */
    KEPT,
    /** It ends, and counts for nothing. */
    PRACTICE,
    LOSS,
    /** A loss, and the one go at this daily. */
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

    /** A daily cannot be had again, so it waits rather than being lost to a free round. */
    public static Stake ofDeclining(Game<?> game, Round saved) {
        return saved.kind() == Round.Kind.DAILY ? KEPT : ofGivingUp(game, saved);
    }

    /** "It will count as a loss." */
    public Message message() {
        return Message.of("stake." + name().toLowerCase(Locale.ROOT));
    }
}
