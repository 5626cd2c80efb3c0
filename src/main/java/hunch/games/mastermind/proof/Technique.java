package hunch.games.mastermind.proof;

/** The kinds of step, from the easiest to the hardest. */
public enum Technique {
    /** Reads what is already known, and no row. */
    GRID,
    ONE_ROW,
    TWO_ROWS,
    /** Tries something out against one or two rows. */
    TRIAL,
    /** Supposes something, and follows it through three rows or more. */
    SUPPOSITION
}
