package hunch.games.mastermind.solver;

import hunch.coach.Estimate;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The value of a position under best play: exact if the search finishes within its budget, and otherwise estimated. It
 * depends only on the position and the number of guesses left, which must be at least one.
 *
 * @param guessesNeeded the expected number of further guesses with best play, ignoring the limit on guesses
 * @param best the guess with the best chance to win; ties go to the one with the fewest expected guesses
 */
public record Appraisal(Estimate guessesNeeded, Prospect best) {
    /**
     * The factor by which the search budget grows for a guess that the player made. Nobody waits for that result as for
     * a hint, and a poor guess can leave harder parts than the best one does.
     */
    private static final int PATIENCE_WITH_PLAYED_GUESS = 4;

    public static Appraisal of(Position position, int guessesLeft) {
        if (position.size() == 0) {
            throw new IllegalArgumentException("no code fits the clues");
        }
        return searched(position, guessesLeft, 1, ExactAnalysis::appraise)
                .orElseGet(() -> new EstimatedAnalysis(position, guessesLeft).appraise());
    }

    /**
     * Evaluates {@code guess}. Pass the same {@code position} and {@code guessesLeft} that this appraisal was made for.
     */
    public Prospect prospectOf(Code guess, Position position, int guessesLeft) {
        Optional<Prospect> exact = guessesNeeded.exact()
                ? searched(position, guessesLeft, PATIENCE_WITH_PLAYED_GUESS, search -> search.prospectOf(guess))
                : Optional.empty();
        return exact.orElseGet(() -> noBetterThanBest(new EstimatedAnalysis(position, guessesLeft).prospectOf(guess)));
    }

    /**
     * Returns the one of {@code guesses} that needs the fewest further guesses on average, ignoring the limit on
     * guesses. If the position can be searched exactly, returns empty when that average exceeds {@code most}. Otherwise
     * returns the best guess by estimate, and ignores {@code most}.
     */
    public Optional<Code> cheapest(List<Code> guesses, double most, Position position) {
        int[] packed = guesses.stream().mapToInt(Packed::of).toArray();
        int unhurried = 2 * Board.MAX_GUESSES;
        Optional<Optional<Code>> exact = guessesNeeded.exact()
                ? searched(position, unhurried, PATIENCE_WITH_PLAYED_GUESS, search -> search.cheapest(packed, most))
                : Optional.empty();
        return exact.orElseGet(() -> new EstimatedAnalysis(position, unhurried).cheapest(packed));
    }

    /**
     * Caps {@code estimate} so that it is no better than best play. An estimate can be too good when its guess was not
     * in the sample tried, or when the best guess was valued exactly.
     */
    private Prospect noBetterThanBest(Prospect estimate) {
        return new Prospect(
                estimate.guess(),
                new Estimate(Math.max(estimate.guesses().amount(), guessesNeeded.amount()), false),
                estimate.chance().amount() <= best.chance().amount()
                        ? estimate.chance()
                        : new Estimate(best.chance().amount(), false));
    }

    /**
     * Estimates {@code guess} relative to {@code playedOut}, another guess that was played against every code of the
     * position. Estimates within one position have similar errors, so only the difference in expected guesses is
     * estimated, and {@code guess} never comes out as the better one.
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
