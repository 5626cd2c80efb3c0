package hunch.games.mastermind.solver;

/** A search has done all the work that it was allowed, and has no answer. */
public final class SearchTooLongException extends RuntimeException {
    private static final long serialVersionUID = 1;

    SearchTooLongException() {}
}
