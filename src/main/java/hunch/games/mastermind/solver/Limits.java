package hunch.games.mastermind.solver;

import hunch.games.mastermind.Board;

/** The sizes and amounts of work at which the solver draws the line, chosen by measuring every board. */
final class Limits {
    /** What a search may spend and still count as quick enough to be the default strategy. */
    static final long QUICK_SEARCH_STEPS = 12_000_000;

    /** What the optimal strategy may spend before it is refused: six times what all of 4x7 takes. */
    static final long LONG_SEARCH_STEPS = 400_000_000;

    private static final int CODES_ON_HARD = 32_768;

    private Limits() {}

    /** The most possible codes that the search takes on. The more guesses there are to try, the fewer. */
    static int searchableCodes(Board board) {
        int codes = codesOn(board);
        if (codes <= 2_401) {
            return codes;
        }
        // Without repeats the answers tell less, and the floors that cut the search short are weaker.
        if (codes <= 10_000 && board.repeats()) {
            return 300;
        }
        if (codes <= CODES_ON_HARD) {
            return 150;
        }
        return codes <= 200_000 ? 80 : 50;
    }

    /** Whether the search is quick in every position, as it is on the classic board and those within it. */
    static boolean alwaysQuick(Board board) {
        return board.pegs() <= Board.CLASSIC.pegs() && board.colours() <= Board.CLASSIC.colours();
    }

    /** What a search may spend while a player waits for a hint, times the patience. */
    static Budget searchBudget(Board board, int patience) {
        return alwaysQuick(board) ? Budget.unlimited() : new Budget(2L * estimateSteps(board) * patience);
    }

    /** The steps, as a {@link Budget} counts them, that an estimate may take. */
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
