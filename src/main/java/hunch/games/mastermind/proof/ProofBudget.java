package hunch.games.mastermind.proof;

import hunch.games.mastermind.Board;
import java.util.concurrent.CancellationException;

/** A limit on the searching that a proof may do. Work is counted, not timed, so all machines find the same proof. */
final class ProofBudget {
    /** The limit on a large board. One unit is roughly one row checked against a grid. */
    private static final long ALLOWANCE = 30_000;

    private long left;

    private ProofBudget(long left) {
        this.left = left;
    }

    /** Returns a new budget for {@code board}. It is unlimited on boards no larger than the classic one. */
    static ProofBudget allowedOn(Board board) {
        boolean small = board.pegs() <= Board.CLASSIC.pegs() && board.colours() <= Board.CLASSIC.colours();
        return new ProofBudget(small ? Long.MAX_VALUE : ALLOWANCE);
    }

    /**
     * Spends {@code amount}, and returns false once the budget is exceeded. If the thread is interrupted, throws
     * {@link CancellationException} and leaves the interrupt flag set.
     */
    boolean spend(int amount) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        left -= amount;
        return left >= 0;
    }

    boolean isSpent() {
        return left < 0;
    }
}
