package hunch.games.mastermind.proof;

import hunch.games.mastermind.Board;
import java.util.concurrent.CancellationException;

/** How much searching a proof may still do. It is counted and never timed, so every machine finds the same proof. */
final class Work {
    /** In rows read against a grid. */
    private static final long ALLOWANCE = 30_000;

    private long left;

    private Work(long left) {
        this.left = left;
    }

    /** Boards up to the classic one are always proved to the end. */
    static Work allowedOn(Board board) {
        boolean small = board.pegs() <= Board.CLASSIC.pegs() && board.colours() <= Board.CLASSIC.colours();
        return new Work(small ? Long.MAX_VALUE : ALLOWANCE);
    }

    /** False once the allowance is used up. An interrupt ends the work, and leaves the thread interrupted. */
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
