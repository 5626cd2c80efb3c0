package hunch.store;

/** The result of adding a finished round to the history. */
public enum RoundAdded {
    KEPT,
    NEW_BEST,
    /** The same daily was already finished, so this attempt was stored as practice. */
    AS_PRACTICE,
    /** The history already holds this round, for example because another process recorded it. */
    DUPLICATE
}
