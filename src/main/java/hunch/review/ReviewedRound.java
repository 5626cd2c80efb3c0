package hunch.review;

import hunch.base.Lists;
import hunch.core.Game;
import hunch.core.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** A finished round with its review, which a game without a coach lacks. */
public record ReviewedRound(Game<?> game, Round round, Optional<Review> review) {

    public OptionalDouble accuracy() {
        return review.map(Review::accuracy).orElse(OptionalDouble.empty());
    }

    /** The verdicts on the moves in which the player had a choice. A round of luck alone gives all of its moves. */
    public List<PlayedMove> gradedMoves() {
        List<PlayedMove> all = review.map(Review::moves).orElse(List.of());
        return all.stream().allMatch(PlayedMove::forced)
                ? all
                : all.stream().filter(played -> !played.forced()).toList();
    }

    /** A grade for each move. A game in turns, each of which begins with a forced move, gets the worst grade of each turn. */
    public List<Grade> grades() {
        List<PlayedMove> moves = review.map(Review::moves).orElse(List.of());
        boolean inTurns = moves.stream().anyMatch(PlayedMove::forced);
        List<Grade> grades = new ArrayList<>();
        for (PlayedMove played : moves) {
            if (!inTurns || played.forced() || grades.isEmpty()) {
                grades.add(played.grade());
            } else if (played.grade().compareTo(Lists.last(grades)) > 0) {
                grades.set(grades.size() - 1, played.grade());
            }
        }
        return grades;
    }
}
