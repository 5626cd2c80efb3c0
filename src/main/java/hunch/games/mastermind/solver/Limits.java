package hunch.games.mastermind.solver;

import hunch.games.mastermind.Board;

/** The solver's limits on position size and on work, chosen by measuring every board. */
final class Limits {
    /** The most {@link Budget} steps that a search may take for the optimal strategy to be the default. */
    static final long QUICK_SEARCH_STEPS = 12_000_000;

    /** The most steps that the optimal strategy may take: six times a full search of 4 pegs and 7 colours. */
    static final long LONG_SEARCH_STEPS = 400_000_000;

    private static final int CODES_ON_HARD = 32_768;

    private Limits() {}

    /**
     * Returns the most possible codes for which an exact search is tried. Larger boards allow fewer, since they have
     * more guesses to try.
     */
    static int searchableCodes(Board board) {
        int codes = codesOn(board);
        if (codes <= 2_401) {
            return codes;
        }
        // Without repeats the answers tell less, and the lower bounds that cut the search short are weaker.
        if (codes <= 10_000 && board.repeats()) {
            return 300;
        }
        if (codes <= CODES_ON_HARD) {
            return 150;
        }
        return codes <= 200_000 ? 80 : 50;
    }

    /**
     * Returns whether every position on {@code board} is quick to search: true if it is no larger than the classic one.
     */
    static boolean alwaysQuick(Board board) {
        return board.pegs() <= Board.CLASSIC.pegs() && board.colours() <= Board.CLASSIC.colours();
    }

    /** Returns the budget for one search: the work that a player can wait for in a hint, times {@code patience}. */
    static Budget searchBudget(Board board, int patience) {
        return alwaysQuick(board) ? Budget.unlimited() : new Budget(2L * estimateSteps(board) * patience);
    }

    /** Returns the number of {@link Budget} steps that an estimate may take on {@code board}. */
    static int estimateSteps(Board board) {
        return codesOn(board) <= CODES_ON_HARD ? 600_000 : 3_000_000;
    }

    static int codesOn(Board board) {
        int codes = 1;
        for (int peg = 0; peg < board.pegs(); peg++) {
            codes *= board.repeats() ? board.colours() : board.colours() - peg;
        }
        return codes;
    }
}
