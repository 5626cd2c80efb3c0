package hunch.play.learn;

import hunch.core.Replay;
import hunch.core.Round;
import hunch.review.MoveReport;
import java.time.LocalDate;
import java.util.Optional;

/**
 * One position in which the player is to find a good move.
 *
 * @param round a retry that starts from the position
 * @param position names the position in {@code state.json}: its game code and the moves that lead to it
 */
public record Drill(Round round, String position, Origin origin) {
    /** Why the position was chosen. */
    public enum Origin {
        OWN_MISTAKE,
        DUE_AGAIN,
        MADE_UP
    }

    /**
     * The player's move in a drill, with its grade.
     *
     * @param report empty in a game without a coach, where a move is simply right or wrong
     * @param after the round with that move made
     * @param comesBack when the position will be served again; empty when it will not
     */
    public record Answer(
            Drill drill, Optional<MoveReport<?>> report, Replay<?> after, boolean good, Optional<LocalDate> comesBack) {
        /** The round in which to play on, unless the move has ended it. */
        public Optional<Round> playedOn() {
            return after.outcome().isPresent()
                    ? Optional.empty()
                    : Optional.of(drill.round().with(after.moves(), 0, Optional.empty()));
        }
    }
}
