package hunch.text.round;

import hunch.base.Message;
import hunch.coach.Measure;
import hunch.core.Game;
import hunch.core.Goal;
import hunch.core.Round;
import hunch.play.friends.AgainstCoach;
import hunch.play.round.RoundEnding;
import hunch.review.PlayedMove;
import hunch.review.Review;
import hunch.review.Square;
import hunch.text.Numerals;
import hunch.text.review.CardWording;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Sums a finished round up in a few short sentences. */
public final class ResultWording {
    /** Luck below this share of par is called ordinary. */
    private static final double NOTICEABLE_LUCK = 0.08;

    private ResultWording() {}

    /**
     * Says how many moves were well chosen, and how the luck was. A retry is told about its new move, and a round without a
     * choice gets no sentence.
     */
    public static Optional<Message> skillAndLuck(Round round, Review review) {
        List<Square> squares = review.squares();
        if (squares.isEmpty()) {
            return Optional.empty();
        }
        Optional<PlayedMove> retried = review.moves().stream()
                .filter(played -> round.isRetry() && played.index() >= round.firstOwnIndex())
                .findFirst();
        if (retried.isPresent()) {
            return Optional.of(
                    Message.of("result.retried", CardWording.grade(retried.get().graded())));
        }
        if (review.measure() == Measure.CHANCE) {
            Message odds = Message.of("percent", Math.round(100 * review.par().amount()));
            return Optional.of(Message.of(round.hinted() ? "result.odds.hinted" : "result.odds", odds));
        }
        int good = Collections.frequency(squares, Square.GREEN);
        boolean praised = good == squares.size() && !round.hinted() && !round.givenUp();
        Message luck =
                Message.of("result.luck." + luckKey(review.luck(), review.par().amount()));
        return Optional.of(
                praised
                        ? Message.of("result.skill.all", luck)
                        : Message.of(
                                review.inTurns() ? "result.skill.turns" : "result.skill", good, squares.size(), luck));
    }

    /** Returns "good", "bad" or "ordinary", which ends the key of a message about {@code luck}. */
    public static String luckKey(double luck, double par) {
        if (Math.abs(luck) < NOTICEABLE_LUCK * par) {
            return "ordinary";
        }
        return luck > 0 ? "good" : "bad";
    }

    /** Says how the coach did on the same secret or dice as the player's {@code own} round. */
    public static Message coach(Game<?> game, Round own, Round coachRound) {
        return switch (AgainstCoach.of(game, own, coachRound)) {
            case AHEAD ->
                game.goal() == Goal.MOST
                        ? Message.of(
                                "result.coach.beaten.points",
                                coachRound.outcome().orElseThrow().score())
                        : Message.of("result.coach.beaten");
            case LEVEL -> Message.of("result.coach.matched");
            case BEHIND ->
                Message.of(
                        game.id() + ".coach.result",
                        coachRound.outcome().orElseThrow().score());
            case BOTH_LOST -> Message.of("result.coach.lost");
        };
    }

    /** Gives the time and the best in one line, as in "1:12 · best: 4 guesses". */
    public static Message standing(Game<?> game, RoundEnding ending) {
        Round round = ending.round();
        String hinted = round.hinted() ? ".hinted" : "";
        if (ending.newBest() && !round.hinted()) {
            return Message.of(
                    "result.new-best", RoundWording.best(game, ending.best().orElseThrow()));
        }
        Message standing = switch (ending.standing()) {
            case NEW_BEST -> Message.of("result.new-best.hinted");
            case FIRST -> Message.of("result.first" + hinted);
            case COUNTED ->
                ending.best()
                        .map(best -> Message.of("result.best" + hinted, RoundWording.bestInShort(game, best)))
                        .orElse(Message.of("result.no-best"));
            case PRACTICE -> practice(round);
            case DUPLICATE -> Message.of("end.duplicate");
            case NOT_STORED -> Message.of("end.not-stored");
        };
        return round.variant().hasChoices()
                ? Message.of("title", Numerals.clock(round.millis()), standing)
                : Message.of("capital", standing);
    }

    private static Message practice(Round round) {
        Message kind = Message.of(round.challenge() ? "result.challenge" : "kind.practice");
        return round.hinted() ? Message.of("outcome.hinted", kind) : kind;
    }
}
