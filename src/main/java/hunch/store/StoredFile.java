package hunch.store;

/** A record that holds the whole content of a stored file, or one line of the history. */
interface StoredFile {
    long version();

    /** Checks the rules that the field types cannot express, such as the range of a number. */
    default void check() throws BadDataException {}
}
