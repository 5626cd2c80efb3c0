package hunch.review;

import hunch.core.Game;
import hunch.base.Lists;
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
    public List<Verdict> gradedMoves() {
        List<Verdict> all = review.map(Review::verdicts).orElse(List.of());
        return all.stream().allMatch(Verdict::forced)
                ? all
                : all.stream().filter(verdict -> !verdict.forced()).toList();
    }

    /** A grade for each move. A game in turns, each of which begins with a forced move, gets the worst grade of each turn. */
    public List<Grade> grades() {
        List<Verdict> verdicts = review.map(Review::verdicts).orElse(List.of());
        boolean inTurns = verdicts.stream().anyMatch(Verdict::forced);
        List<Grade> grades = new ArrayList<>();
        for (Verdict verdict : verdicts) {
            if (!inTurns || verdict.forced() || grades.isEmpty()) {
                grades.add(verdict.grade());
            } else if (verdict.grade().compareTo(Lists.last(grades)) > 0) {
                grades.set(grades.size() - 1, verdict.grade());
            }
        }
        return grades;
    }
}
