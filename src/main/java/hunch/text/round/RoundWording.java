package hunch.text.round;

import hunch.base.Message;
import hunch.core.Best;
import hunch.core.Codebreaker;
import hunch.core.Game;
import hunch.core.Goal;
import hunch.core.Round;
import hunch.core.State;
import hunch.play.learn.CodebreakerRound;
import hunch.play.round.RoundEnding;
import hunch.text.Numerals;
import hunch.text.review.ReviewWording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Builds the messages about a round for both front ends. */
public final class RoundWording {
    private RoundWording() {}

    /** Returns the round's title, such as "Mastermind · Classic", marked if it is a daily, a retry or practice. */
    public static Message title(Game<?> game, Round round) {
        Message title = round.level().isPresent()
                ? Message.of(
                        "title",
                        game.name(),
                        Message.of("level.name", round.level().getAsInt()))
                : round.variant().fullTitle();
        return switch (round.kind()) {
            case FREE -> title;
            case DAILY -> Message.of("title", title, Message.of("kind.daily"));
            case PRACTICE -> Message.of("title", title, Message.of(practiceKey(round)));
        };
    }

    /** Describes a saved round by its title and progress, such as "Mastermind · Classic, guess 4". */
    public static <S extends State<S>> Message saved(Game<S> game, Round round) {
        return Message.of(
                "saved.round", title(game, round), game.replay(round).state().progress());
    }

    /** Formats a personal best, such as "4 guesses in 1:12". The time is left out in a game where it does not count. */
    public static Message best(Game<?> game, Best best) {
        Message result = bestInShort(game, best);
        return game.goal() == Goal.FEWEST ? Message.of("score.timed", result, Numerals.clock(best.millis())) : result;
    }

    /** Formats a personal best as its score alone or, in a game scored by time, as its time alone. */
    public static Message bestInShort(Game<?> game, Best best) {
        return game.goal() == Goal.QUICKEST
                ? Message.verbatim(Numerals.clock(best.millis()))
                : game.score(best.score());
    }

    private static Message won(Game<?> game, Round round) {
        Message score = game.score(round.outcome().orElseThrow().score());
        return game.goal() == Goal.QUICKEST ? Message.of("score.timed", score, Numerals.clock(round.millis())) : score;
    }

    /** Formats the outcome of {@code round}, such as "4 guesses", "lost" or "given up", and notes any use of hints. */
    public static Message outcome(Game<?> game, Round round) {
        Message outcome =
                round.won() ? won(game, round) : Message.of(round.givenUp() ? "outcome.given-up" : "outcome.lost");
        return round.hinted() ? Message.of("outcome.hinted", outcome) : outcome;
    }

    /** Returns sentences on the round's time, how it compares with the personal best, and any news of the level. */
    public static List<Message> standing(Game<?> game, RoundEnding ending) {
        List<Message> standing = new ArrayList<>();
        if (ending.round().variant().hasChoices()) {
            standing.add(Message.of("end.time", Numerals.clock(ending.round().millis())));
        }
        String hinted = ending.round().hinted() ? ".hinted" : "";
        Optional<Message> best = ending.best().map(held -> best(game, held));
        Optional<Message> sentence = switch (ending.standing()) {
            case FIRST -> best.map(score -> Message.of("end.first" + hinted, score));
            case NEW_BEST -> best.map(score -> Message.of("end.new-best" + hinted, score));
            case COUNTED -> best.map(score -> Message.of("end.best" + hinted, score));
            case PRACTICE -> Optional.of(Message.of(ending.round().challenge() ? "end.challenge" : "end.practice"));
            case DUPLICATE -> Optional.of(Message.of("end.duplicate"));
            case NOT_STORED -> Optional.of(Message.of("end.not-stored"));
        };
        sentence.ifPresent(standing::add);
        ending.levelNews().ifPresent(standing::add);
        return standing;
    }

    /** Returns the sentence that corrects a wrong answer. {@code guess} is the guess, already formatted for display. */
    public static Message slip(CodebreakerRound round, CodebreakerRound.Slip slip, Object guess) {
        Codebreaker breaker = round.breaker();
        return Message.of(
                "breaker.slip",
                slip.index() + 1,
                guess,
                breaker.describe(slip.trueAnswer()),
                breaker.describe(slip.given().answer()));
    }

    /** Formats the outcome and, if {@code accuracies} holds the round's id, the accuracy: "4 guesses, accuracy 93%". */
    public static Message outcome(Game<?> game, Round round, Map<String, Double> accuracies) {
        Message outcome = outcome(game, round);
        Double accuracy = accuracies.get(round.id());
        return accuracy == null
                ? outcome
                : Message.of("review.with-accuracy", outcome, ReviewWording.accuracy(accuracy));
    }

    private static String practiceKey(Round round) {
        if (round.isRetry()) {
            return "kind.retry";
        }
        return round.challenge() ? "kind.challenge" : "kind.practice";
    }
}
