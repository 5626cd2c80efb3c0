package hunch.games.mastermind.solver;

/** Thrown when a search uses up its budget of work before it has a result. */
public final class SearchTooLongException extends RuntimeException {
    private static final long serialVersionUID = 1;

    SearchTooLongException() {}
}
