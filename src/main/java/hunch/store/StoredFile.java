package hunch.store;

/** A record that is the whole of a stored file, or one line of the history. */
interface StoredFile {
    long version();

    /** Checks what the types of the fields cannot, such as the range of a number. */
    default void check() throws BadDataException {}
}
