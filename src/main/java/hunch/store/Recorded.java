package hunch.store;

/** What became of a finished round. */
public enum Recorded {
    KEPT,
    NEW_BEST,
    /** That daily was finished already, so this go at it was kept as practice. */
    AS_PRACTICE,
    /** Another copy had recorded this very round. */
    DUPLICATE
}
