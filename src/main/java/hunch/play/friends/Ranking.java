package hunch.play.friends;

import hunch.core.Game;
import hunch.core.Goal;
import hunch.core.Round;
import hunch.core.State;
import hunch.review.ReviewedRound;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;

/** The two orders of every table: by result, and by play with luck aside. The better player comes first. */
final class Ranking {
    /** Accuracies are compared in millionths, so that a rounding error breaks no tie. */
    private static final double ACCURACY_STEPS = 1e6;

    /** The groups of an order. Every player in one group is ahead of every player in the next. */
    private enum Group {
        UNAIDED,
        HINTED,
        LAST
    }

    /** The figures that rank a result. The time is in whole seconds, because codes hold no more. */
    private record Score(Group group, int points, long seconds) {}

    private Ranking() {}

    /** Orders single rounds: unaided wins, then wins with hints, then losses, which all tie. */
    static Comparator<Round> byResult(Goal goal) {
        return Comparator.comparing(round -> score(goal, round), byScore(goal));
    }

    private static Score score(Goal goal, Round round) {
        if (!round.won()) {
            return new Score(Group.LAST, 0, 0);
        }
        return new Score(
                round.hinted() ? Group.HINTED : Group.UNAIDED,
                round.outcome().orElseThrow().score(),
                goal == Goal.QUICKEST ? round.millis() / 1000 : 0);
    }

    /**
     * Orders the players of a match by their totals. Where the most points win, a player who gave a round up comes after
     * the others. In the other games such a round already has the worst score.
     */
    static Comparator<List<Round>> byTotal(Game<?> game) {
        return Comparator.comparing(
                rounds -> {
                    boolean last = game.goal() == Goal.MOST && rounds.stream().anyMatch(Round::givenUp);
                    return new Score(last ? Group.LAST : Group.UNAIDED, total(game, rounds), 0);
                },
                byScore(game.goal()));
    }

    /** Adds up the scores of {@code rounds}. A game with matches gives a lost round a score too. */
    static <S extends State<S>> int total(Game<S> game, List<Round> rounds) {
        return rounds.stream()
                .map(round -> game.replay(round).state())
                .mapToInt(
                        state -> game.matches().map(rules -> rules.score(state)).orElse(state.score()))
                .sum();
    }

    private static Comparator<Score> byScore(Goal goal) {
        return Comparator.comparing(Score::group)
                .thenComparing(
                        (one, other) -> goal.compare(one.points(), one.seconds(), other.points(), other.seconds()));
    }

    /** Orders players by accuracy: the unaided, then those who took hints, then those with no accuracy, who all tie. */
    static Comparator<List<ReviewedRound>> byPlay() {
        return Comparator.comparing(Ranking::playGroup)
                .thenComparingLong(rounds -> -Math.round(accuracy(rounds).orElse(0) * ACCURACY_STEPS));
    }

    private static Group playGroup(List<ReviewedRound> rounds) {
        if (accuracy(rounds).isEmpty()) {
            return Group.LAST;
        }
        return rounds.stream().anyMatch(reviewed -> reviewed.round().hinted()) ? Group.HINTED : Group.UNAIDED;
    }

    /** Returns the mean accuracy of {@code rounds}, or empty if any has none, as after giving up. */
    static OptionalDouble accuracy(List<ReviewedRound> rounds) {
        return rounds.stream().allMatch(round -> round.accuracy().isPresent())
                ? rounds.stream()
                        .flatMapToDouble(round -> round.accuracy().stream())
                        .average()
                : OptionalDouble.empty();
    }
}
