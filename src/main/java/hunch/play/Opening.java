package hunch.play;

import hunch.core.Codebreaker;
import hunch.core.Round;
import java.util.List;

/** What a front end shows in answer to a {@link Request}. */
public sealed interface Opening extends Request {
    record ShowMenu() implements Opening {}

    record ShowDailies() implements Opening {}

    record ShowLessons() implements Opening {}

    record StartRound(Round round) implements Opening {}

    /** A yes starts the saved round, and a no goes to {@link PlaySession#decline}. */
    record OfferSave(Round saved, Stake ifDeclined, AskVariant afterwards) implements Opening {}

    /**
     * The variant that the player picks goes to {@link PlaySession#choose}.
     *
     * @param among empty when the request gave no lead at all
     */
    record AskVariant(String game, List<String> among) implements Opening {}

    record StartCodebreaker(String game, String variant) implements Opening {}

    /** The players say who they are, which makes a {@link MatchPlan}. */
    record AskPlayers(String game, String variant, int rounds) implements Opening {}

    record StartMatch(String game, MatchPlan plan) implements Opening {}

    record ShowReview(Round round) implements Opening {}

    /** A game played away from the program, with the rows that it has so far. */
    record ShowAnalysis(String game, String variant, List<Codebreaker.Exchange> rows) implements Opening {}
}
