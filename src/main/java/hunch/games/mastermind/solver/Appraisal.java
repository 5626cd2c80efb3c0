package hunch.games.mastermind.solver;

import hunch.coach.Estimate;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * What a position is worth: exact where the search finishes within its budget, and estimated elsewhere. It depends on
 * nothing but the position and the guesses left, of which there must be one.
 *
 * @param guessesNeeded the further guesses to expect with best play, as if there were no limit on them
 * @param best the guess with the best chance to win and, among those, the fewest guesses to expect
 */
public record Appraisal(Estimate guessesNeeded, Prospect best) {
    /** Nobody waits for a played guess as for a hint, and a poor one can leave harder parts than the best one does. */
    private static final int PATIENCE_WITH_PLAYED_GUESS = 4;

    public static Appraisal of(Position position, int guessesLeft) {
        if (position.size() == 0) {
            throw new IllegalArgumentException("no code fits the clues");
        }
        return searched(position, guessesLeft, 1, ExactAnalysis::appraise)
                .orElseGet(() -> new EstimatedAnalysis(position, guessesLeft).appraise());
    }

    /** Another guess in the position that this appraises. */
    public Prospect prospectOf(Code guess, Position position, int guessesLeft) {
        Optional<Prospect> exact = guessesNeeded.exact()
                ? searched(position, guessesLeft, PATIENCE_WITH_PLAYED_GUESS, search -> search.prospectOf(guess))
                : Optional.empty();
        return exact.orElseGet(() -> noBetterThanBest(new EstimatedAnalysis(position, guessesLeft).prospectOf(guess)));
    }

    /**
     * The guess among these that needs the fewest further guesses, as if there were no limit on them. Where the
     * position can be searched, it is empty unless that guess needs at most {@code most}; elsewhere it is the best by
     * estimate.
     */
    public Optional<Code> cheapest(List<Code> guesses, double most, Position position) {
        int[] packed = guesses.stream().mapToInt(Packed::of).toArray();
        int unhurried = 2 * Board.MAX_GUESSES;
        Optional<Optional<Code>> exact = guessesNeeded.exact()
                ? searched(position, unhurried, PATIENCE_WITH_PLAYED_GUESS, search -> search.cheapest(packed, most))
                : Optional.empty();
        return exact.orElseGet(() -> new EstimatedAnalysis(position, unhurried).cheapest(packed));
    }

    /** An estimate can flatter a guess that was not among those tried, or one in a position that was searched. */
    private Prospect noBetterThanBest(Prospect estimate) {
        return new Prospect(
                estimate.guess(),
                new Estimate(Math.max(estimate.guesses().amount(), guessesNeeded.amount()), false),
                estimate.chance().amount() <= best.chance().amount()
                        ? estimate.chance()
                        : new Estimate(best.chance().amount(), false));
    }

    /**
     * A guess in a position where another was played out against every code. Estimates err alike within a position, so
     * only the difference between the two guesses is estimated.
     */
    public static Prospect beside(Prospect playedOut, Code guess, Position position, int guessesLeft) {
        EstimatedAnalysis analysis = new EstimatedAnalysis(position, guessesLeft);
        Prospect estimate = analysis.prospectOf(guess);
        double excess = estimate.guesses().amount()
                - analysis.prospectOf(playedOut.guess()).guesses().amount();
        return new Prospect(
                guess, new Estimate(playedOut.guesses().amount() + Math.max(0, excess), false), estimate.chance());
    }

    private static <T> Optional<T> searched(
            Position position, int guessesLeft, int patience, Function<ExactAnalysis, T> question) {
        if (position.size() > Limits.searchableCodes(position.board())) {
            return Optional.empty();
        }
        Budget budget = Limits.searchBudget(position.board(), patience);
        return Budget.attempt(() -> question.apply(new ExactAnalysis(position, guessesLeft, budget)));
    }
}
