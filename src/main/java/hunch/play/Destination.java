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
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** A screen or activity that a front end is to open. Used as a {@link Request}, a destination resolves to itself. */
public sealed interface Destination extends Request {
    @Override
    default Destination resolve(PlaySession session) {
        return this;
    }

    record ShowMenu() implements Destination {}

    record ShowToday() implements Destination {}

    /** Shows the table of {@code date}, and the standings of its week. */
    record ShowLeague(LocalDate date) implements Destination {}

    record ShowLearn() implements Destination {}

    /** Opens a set of drills. Mistakes that showed {@code habit} come before the player's other mistakes. */
    record ShowDrills(Optional<Habit> habit) implements Destination {
        public ShowDrills() {
            this(Optional.empty());
        }
    }

    record StartRound(Round round) implements Destination {}

    /**
     * Plays the round of a game code. The full screen continues a saved round; plain mode restarts, as scripts expect.
     */
    record PlayCode(Deal deal) implements Destination {}

    /** Plays {@code round} against {@code friendsRound}, which stays hidden until the player has finished. */
    record StartDuel(Round round, Round friendsRound) implements Destination {}

    record ShowTable(Comparison comparison) implements Destination {}

    /** Asks whether to continue {@code saved}. Yes starts that round, and no calls {@link Destinations#decline}. */
    record OfferSave(Round saved, Stake ifDeclined, AskVariant afterwards) implements Destination {}

    /**
     * Asks the player to pick a variant, which is then passed to {@link Rounds#choose}.
     *
     * @param among the variants that fit what the player asked for; empty if the player named only the game
     */
    record AskVariant(Game<?> game, List<Variant<?>> among) implements Destination {}

    record StartCodebreaker(Variant<?> variant) implements Destination {}

    /** Asks who will play a match, in order to build a {@link MatchPlan}. */
    record AskPlayers(Variant<?> variant, int rounds) implements Destination {}

    record StartMatch(MatchPlan plan) implements Destination {}

    record ShowReview(Round round) implements Destination {}

    /** Shows the analysis of a game played on a real board. {@code rows} are its guesses and answers so far. */
    record ShowAnalysis(Variant<?> variant, List<Codebreaker.Exchange> rows) implements Destination {}
}
