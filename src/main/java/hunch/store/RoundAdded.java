package hunch.store;

/** What became of a finished round. */
public enum RoundAdded {
    KEPT,
    NEW_BEST,
    /** That daily was finished already, so this go at it was kept as practice. */
    AS_PRACTICE,
    /** Another process had recorded this very round. */
    DUPLICATE
}
