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
 * <p>One thread at a time may use it, and any other may ask for its {@link #progress}. An interrupt ends the work with
 * a {@link CancellationException}, and an optimal search that outgrows its budget ends with a
 * {@link SearchTooLongException}.
 */
public final class Solver {
    private final Position position;
    private final Chooser chooser;

    /** The share of playing every code that goes into the first guess. For a search it is nearly all the work. */
    private final double shareOfFirstGuess;

    /** Packed; 0 until it is known. */
    private int firstGuess;

    private final DoubleAccumulator progress = new DoubleAccumulator(Math::max, 0);

    /**
     * @param position must hold a code, and for the optimal strategy pass {@link #canSolveOptimally}
     * @param opening the next guess, when it is not left to the strategy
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

    /** The optimal strategy where that is quick, and otherwise the one that comes closest to it. */
    public static Strategy defaultFor(Position position) {
        return Limits.alwaysQuick(position.board()) || searchEndsSoon(position) ? Strategy.OPTIMAL : Strategy.ENTROPY;
    }

    /** The only way to know is to try for a moment. */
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

    /** The most possible codes that the optimal strategy accepts on this board. */
    public static int optimalLimit(Board board) {
        return Limits.searchableCodes(board);
    }

    public Code nextGuess() {
        return Packed.toCode(begin(1));
    }

    /** The guesses that find a secret of the position, the winning one last. */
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
            // Each guess gets half of what is left of the way, as there is no telling how many will come.
            double left = Math.scalb(1.0, -guesses.size());
            guess = chooser.chooseFirst(current, share -> progress.accumulate(1 - left + share * left / 2));
            guesses.add(Packed.toCode(guess));
        }
        progress.accumulate(1);
        return List.copyOf(guesses);
    }

    /** Plays against every code of the position. */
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

    /** How far the running call has come, from 0 to 1. It never falls during a call. */
    public double progress() {
        return progress.get();
    }

    /** Starts a call with the first guess, which stands for this share of its progress. */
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
