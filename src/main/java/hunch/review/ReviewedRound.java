package hunch.review;

import hunch.core.Game;
import hunch.core.Round;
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

    /** Returns the {@linkplain Review#squares squares} of the review, or none in a game without a coach. */
    public List<Square> squares() {
        return review.map(Review::squares).orElse(List.of());
    }
}
