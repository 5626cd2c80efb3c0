package hunch.store.disk;

import java.io.IOException;

/** A step that tidies up after a failure, and may well fail for the same reason. */
interface Cleanup {
    void run() throws IOException;

    static void after(IOException failure, Cleanup cleanup) {
        try {
            cleanup.run();
        } catch (IOException e) {
            failure.addSuppressed(e);
        }
    }
}
