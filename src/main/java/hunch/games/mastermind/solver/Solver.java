package hunch.games.mastermind.solver;

import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.DoubleAccumulator;

/**
 * Plays one strategy from one position, as if there were no limit on the guesses.
 *
 * <p>One thread at a time may use a solver, but any thread may call {@link #progress}. An interrupt ends the work with
 * a {@link CancellationException}, and an optimal search that exceeds its budget ends with a
 * {@link SearchTooLongException}.
 */
public final class Solver {
    private final Position position;
    private final Chooser chooser;

    /** The share of the progress of {@link #playAll()} given to the first guess: nearly all, for an exact search. */
    private final double shareOfFirstGuess;

    /** The first guess as a {@link Packed} code, or 0 until it is known. */
    private int firstGuess;

    private final DoubleAccumulator progress = new DoubleAccumulator(Math::max, 0);

    /**
     * Creates a solver that starts from {@code position}.
     *
     * @param position must hold a code, and for the optimal strategy pass {@link #canSolveOptimally}
     * @param opening the first guess to play, or empty to let the strategy choose it
     */
    public Solver(Position position, Strategy strategy, Optional<Code> opening) {
        if (position.size() == 0 || (strategy == Strategy.OPTIMAL && !canSolveOptimally(position))) {
            throw new IllegalArgumentException(strategy + " on " + position.size() + " codes");
        }
        this.position = position;
        this.chooser = chooser(position, strategy);
        this.shareOfFirstGuess = strategy == Strategy.OPTIMAL && opening.isEmpty() ? 0.95 : 0;
        if (opening.isPresent()) {
            firstGuess = Packed.of(position.board().code(opening.get().digits()).orElseThrow());
        }
    }

    private static Chooser chooser(Position position, Strategy strategy) {
        Board board = position.board();
        return switch (strategy) {
            case OPTIMAL -> new OptimalChooser(position, new Budget(Limits.LONG_SEARCH_STEPS));
            case KNUTH -> new OneStepChooser(board, new Criterion.LargestPart());
            case PARTS -> new OneStepChooser(board, new Criterion.MostParts());
            case ENTROPY -> new OneStepChooser(board, new Entropy(position.size()));
        };
    }

    /** Returns the optimal strategy if it is quick in {@code position}, and otherwise entropy, which comes closest. */
    public static Strategy defaultFor(Position position) {
        return Limits.alwaysQuick(position.board()) || searchEndsSoon(position) ? Strategy.OPTIMAL : Strategy.ENTROPY;
    }

    /** Returns whether the exact search is quick in {@code position}, by running it on a small budget. */
    private static boolean searchEndsSoon(Position position) {
        Budget budget = new Budget(Limits.QUICK_SEARCH_STEPS);
        return canSolveOptimally(position)
                && (position.size() == 0
                        || Budget.attempt(() -> new OptimalChooser(position, budget).choose(position))
                                .isPresent());
    }

    public static boolean canSolveOptimally(Position position) {
        return position.size() <= optimalLimit(position.board());
    }

    /** Returns the most possible codes that the optimal strategy accepts on {@code board}. */
    public static int optimalLimit(Board board) {
        return Limits.searchableCodes(board);
    }

    public Code nextGuess() {
        return Packed.toCode(begin(1));
    }

    /** Returns the guesses with which the strategy finds {@code secret}, the winning one last. */
    public List<Code> play(Code secret) {
        if (!position.contains(secret)) {
            throw new IllegalArgumentException(secret + " does not fit the clues");
        }
        int target = Packed.of(secret);
        int guess = begin(0.5);
        List<Code> guesses = new ArrayList<>(List.of(Packed.toCode(guess)));
        Position current = position;
        while (guess != target) {
            current = current.after(guess, Features.of(guess).answer(Features.of(target)));
            // The number of guesses is unknown, so each one takes half of the progress that is left.
            double left = Math.scalb(1.0, -guesses.size());
            guess = chooser.chooseFirst(current, share -> progress.accumulate(1 - left + share * left / 2));
            guesses.add(Packed.toCode(guess));
        }
        progress.accumulate(1);
        return List.copyOf(guesses);
    }

    /** Plays against every possible code, and returns how many guesses the strategy needs. */
    public Tally playAll() {
        int guess = begin(shareOfFirstGuess);
        AtomicInteger found = new AtomicInteger();
        List<Position> parts = position.split(guess);
        // Largest first, so that no core is left alone with a large part at the end.
        parts.sort((one, other) -> other.size() - one.size());
        List<Tally> tallies = chooser.forEach(parts, part -> playAll(part, found));
        progress.accumulate(1);
        return Tally.ofGuess(position.contains(guess), tallies);
    }

    private Tally playAll(Position current, AtomicInteger found) {
        if (current.size() == 1) {
            noteFound(found);
            return Tally.FOUND;
        }
        int guess = chooser.choose(current);
        boolean possible = current.contains(guess);
        if (possible) {
            noteFound(found);
        }
        List<Tally> tallies = new ArrayList<>();
        for (Position part : current.split(guess)) {
            tallies.add(playAll(part, found));
        }
        return Tally.ofGuess(possible, tallies);
    }

    private void noteFound(AtomicInteger found) {
        progress.accumulate(shareOfFirstGuess + (1 - shareOfFirstGuess) * found.incrementAndGet() / position.size());
    }

    /** Returns the progress of the running call, from 0 to 1. It never falls during a call. */
    public double progress() {
        return progress.get();
    }

    /**
     * Resets the progress and returns the first guess, choosing it if needed. Progress then stands at {@code share}.
     */
    private int begin(double share) {
        Cancellation.check();
        progress.reset();
        if (firstGuess == 0) {
            firstGuess = chooser.chooseFirst(position, done -> progress.accumulate(share * done));
        }
        progress.accumulate(share);
        return firstGuess;
    }
}
