package hunch.text.round;

import hunch.base.Message;
import hunch.coach.Measure;
import hunch.core.Game;
import hunch.core.Round;
import hunch.play.round.RoundEnding;
import hunch.review.Review;
import hunch.review.Square;
import hunch.text.Numerals;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Sums a finished round up in a few short sentences. */
public final class ResultWording {
    /** Luck below this share of par is called ordinary. */
    private static final double NOTICEABLE_LUCK = 0.08;

    private ResultWording() {}

    /** Says how many moves were well chosen, and how the luck was. A round without a choice gets no sentence. */
    public static Optional<Message> skillAndLuck(Round round, Review review) {
        List<Square> squares = review.squares();
        if (squares.isEmpty()) {
            return Optional.empty();
        }
        if (review.measure() == Measure.CHANCE) {
            Message odds = Message.of("percent", Math.round(100 * review.par().amount()));
            return Optional.of(Message.of(round.hinted() ? "result.odds.hinted" : "result.odds", odds));
        }
        int good = Collections.frequency(squares, Square.GREEN);
        boolean praised = good == squares.size() && !round.hinted() && !round.givenUp();
        boolean ordinary =
                Math.abs(review.luck()) < NOTICEABLE_LUCK * review.par().amount();
        Message luck = Message.of("result.luck." + (ordinary ? "ordinary" : review.luck() > 0 ? "good" : "bad"));
        return Optional.of(
                praised
                        ? Message.of("result.skill.all", luck)
                        : Message.of("result.skill", good, squares.size(), luck));
    }

    /** Says how the coach did on the same secret or dice as the player's {@code own} round. */
    public static Message coach(Game<?> game, Round own, Round coachRound) {
        if (!coachRound.won()) {
            return Message.of(own.won() ? "result.coach.beaten" : "result.coach.lost");
        }
        int score = coachRound.outcome().orElseThrow().score();
        int order = own.won() ? game.goal().compare(own.outcome().orElseThrow().score(), 0, score, 0) : 1;
        if (order > 0) {
            return Message.of(game.id() + ".coach.result", score);
        }
        return Message.of(order < 0 ? "result.coach.beaten" : "result.coach.matched");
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
            case PRACTICE -> Message.of(round.challenge() ? "result.challenge" : "kind.practice");
            case DUPLICATE -> Message.of("end.duplicate");
            case NOT_STORED -> Message.of("end.not-stored");
        };
        return round.variant().hasChoices()
                ? Message.of("title", Numerals.clock(round.millis()), standing)
                : Message.of("capital", standing);
    }
}
