package hunch.play.learn;

import hunch.core.Replay;
import hunch.core.Round;
import hunch.core.State;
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
    /** The reason why the position was chosen. */
    public enum Origin {
        OWN_MISTAKE,
        DUE_AGAIN,
        MADE_UP
    }

    /**
     * The player's move in a drill, with its grade.
     *
     * @param report the coach's report on the move; empty in a game without a coach, where a move is right or wrong
     * @param after the round with that move made
     * @param comesBack the date on which the position is due again; empty if it will not be repeated
     */
    public record Answer<S extends State<S>>(
            Drill drill, Optional<MoveReport<S>> report, Replay<S> after, boolean good, Optional<LocalDate> comesBack) {
        /** Returns the round with the move made, so that the player can play on, or empty if the move ended it. */
        public Optional<Round> playedOn() {
            return after.outcome().isPresent()
                    ? Optional.empty()
                    : Optional.of(drill.round().with(after.moves(), 0, Optional.empty()));
        }
    }
}
