package hunch.review;

import hunch.base.Lists;
import hunch.core.Game;
import hunch.core.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** A finished round with its review. The review is empty in a game without a coach. */
public record ReviewedRound(Game<?> game, Round round, Optional<Review> review) {

    public OptionalDouble accuracy() {
        return review.map(Review::accuracy).orElse(OptionalDouble.empty());
    }

    /** Returns the moves in which the player had a choice, or all moves if the round was pure luck. */
    public List<PlayedMove> gradedMoves() {
        List<PlayedMove> all = review.map(Review::moves).orElse(List.of());
        return all.stream().allMatch(PlayedMove::forced)
                ? all
                : all.stream().filter(played -> !played.forced()).toList();
    }

    /**
     * Returns a grade for each move or, in a game with turns, the worst grade of each turn. A forced move marks the
     * start of a turn.
     */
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
