package hunch.play;

import hunch.play.round.Rounds;
import hunch.play.round.Stake;
import hunch.play.friends.Comparison;
import hunch.play.friends.MatchPlan;
import hunch.core.Codebreaker;
import hunch.core.Deal;
import hunch.core.Game;
import hunch.coach.Habit;
import hunch.core.Round;
import hunch.core.Variant;
import java.util.List;
import java.util.Optional;

/** What a front end is to show. As a request, an opening is its own answer. */
public sealed interface Opening extends Request {
    @Override
    default Opening answer(PlaySession session) {
        return this;
    }

    record ShowMenu() implements Opening {}

    record ShowDailies() implements Opening {}

    record ShowLessons() implements Opening {}

    /** Positions in which this habit showed come before the player's other mistakes. */
    record ShowDrills(Optional<Habit> habit) implements Opening {
        public ShowDrills() {
            this(Optional.empty());
        }
    }

    record StartRound(Round round) implements Opening {}

    /** The round of a game code. The screens continue a saved one. Plain mode starts afresh, as scripts expect. */
    record PlayCode(Deal deal) implements Opening {}

    /** A round to play against a friend's result, of which nothing is shown until the round is over. */
    record StartDuel(Round round, Round rival) implements Opening {}

    record ShowTable(Comparison comparison) implements Opening {}

    /** A yes starts the saved round, and a no goes to {@link Rounds#decline}. */
    record OfferSave(Round saved, Stake ifDeclined, AskVariant afterwards) implements Opening {}

    /**
     * The variant that the player picks goes to {@link Rounds#choose}.
     *
     * @param among empty when the player has given no lead at all
     */
    record AskVariant(Game<?> game, List<Variant<?>> among) implements Opening {}

    record StartCodebreaker(Variant<?> variant) implements Opening {}

    /** The players say who they are, which makes a {@link MatchPlan}. */
    record AskPlayers(Variant<?> variant, int rounds) implements Opening {}

    record StartMatch(MatchPlan plan) implements Opening {}

    record ShowReview(Round round) implements Opening {}

    /** A game played away from the program, with the rows that it has so far. */
    record ShowAnalysis(Variant<?> variant, List<Codebreaker.Exchange> rows) implements Opening {}
}
