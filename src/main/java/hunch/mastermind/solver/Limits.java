package hunch.mastermind.solver;

import hunch.mastermind.Board;

/** How many possible codes the exact search can take on. */
final class Limits {
    private Limits() {}

    /** Up to this size the search is quick enough for a hint. */
    static int quick(Board board) {
        return board.pegs() <= 4 && board.colours() <= 6 ? 1296 : 25;
    }

    /** Up to this size it is worth waiting for. */
    static int patient(Board board) {
        return board.pegs() <= 4 && board.colours() <= 7 ? 2401 : 100;
    }

    /** How many times an estimate may score a guess against a {@link Batch}: work is counted, never timed. */
    static int batchScorings(Board board) {
        return Math.pow(board.colours(), board.pegs()) <= 32_768 ? 600_000 : 5_000_000;
    }
}
