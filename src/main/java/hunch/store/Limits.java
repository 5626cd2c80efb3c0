package hunch.store;

/** The stated sizes, all far above what play can reach. The manual's page on files lists them. */
final class Limits {
    static final int LINE_BYTES = 64 << 10;
    static final int FILE_BYTES = 1 << 20;
    static final long HISTORY_BYTES = 1L << 30;
    static final long EXPORT_BYTES = 1L << 30;

    static final int MOVES = 500;
    static final int MOVE_LENGTH = 64;
    static final int SCORE = 10_000;

    /** The end of the year 9999. */
    static final long MILLIS = 253_402_300_799_999L;

    static final int SAVES_OFFERED = 9;
    static final int SAVES_EXPORTED = 1000;
    static final int RECENT_IDS = 64;
    static final int UNWRITTEN_ROUNDS = 500;
    static final int COSTS = 4000;
    static final int LOCK_WAIT_MILLIS = 10_000;

    private Limits() {}
}
