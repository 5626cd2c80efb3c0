package hunch.store;

import hunch.store.disk.LineFile;
import java.io.IOException;

/** How far the history has been read, and the fingerprint of the bytes just before that place. */
record Bookmark(long offset, long fingerprint) {
    static final Bookmark START = new Bookmark(0, 0);

    static Bookmark atEndOf(LineFile history) throws IOException {
        return new Bookmark(history.length(), history.fingerprint(history.length()));
    }

    /** False once the history was edited, shortened or replaced. */
    boolean fits(LineFile history) throws IOException {
        return offset <= history.length() && fingerprint == history.fingerprint(offset);
    }
}
