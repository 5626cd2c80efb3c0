package hunch.games.mastermind.proof;

/** The kinds of step, from the easiest to the hardest. */
public enum Technique {
    /** Uses only facts that are already known, and reads no row. */
    GRID,
    ONE_ROW,
    TWO_ROWS,
    /** Supposes the opposite of a fact, and reaches a contradiction with at most two rows. */
    TRIAL,
    /** Supposes the opposite of a fact, and needs three rows or more to reach a contradiction. */
    SUPPOSITION
}
