package hunch.play;

import hunch.coach.Habit;
import hunch.core.Codebreaker;
import hunch.core.Deal;
import hunch.core.Game;
import hunch.core.Round;
import hunch.core.Variant;
import hunch.play.friends.Comparison;
import hunch.play.friends.MatchPlan;
import hunch.play.round.Rounds;
import hunch.play.round.Stake;
import java.util.List;
import java.util.Optional;

/** What a front end is to show. As a request, an opening is its own answer. */
public sealed interface Destination extends Request {
    @Override
    default Destination answer(PlaySession session) {
        return this;
    }

    record ShowMenu() implements Destination {}

    record ShowToday() implements Destination {}

    record ShowLearn() implements Destination {}

    /** Positions in which this habit showed come before the player's other mistakes. */
    record ShowDrills(Optional<Habit> habit) implements Destination {
        public ShowDrills() {
            this(Optional.empty());
        }
    }

    record StartRound(Round round) implements Destination {}

    /** The round of a game code. The screens continue a saved one. Plain mode starts afresh, as scripts expect. */
    record PlayCode(Deal deal) implements Destination {}

    /** A round to play against a friend's result, of which nothing is shown until the round is over. */
    record StartDuel(Round round, Round friendsRound) implements Destination {}

    record ShowTable(Comparison comparison) implements Destination {}

    /** A yes starts the saved round, and a no goes to {@link Rounds#decline}. */
    record OfferSave(Round saved, Stake ifDeclined, AskVariant afterwards) implements Destination {}

    /**
     * The variant that the player picks goes to {@link Rounds#choose}.
     *
     * @param among empty when the player has given no lead at all
     */
    record AskVariant(Game<?> game, List<Variant<?>> among) implements Destination {}

    record StartCodebreaker(Variant<?> variant) implements Destination {}

    /** The players say who they are, which makes a {@link MatchPlan}. */
    record AskPlayers(Variant<?> variant, int rounds) implements Destination {}

    record StartMatch(MatchPlan plan) implements Destination {}

    record ShowReview(Round round) implements Destination {}

    /** A game played away from the program, with the rows that it has so far. */
    record ShowAnalysis(Variant<?> variant, List<Codebreaker.Exchange> rows) implements Destination {}
}
