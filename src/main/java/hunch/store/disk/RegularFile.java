package hunch.store.disk;

import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Keeps readers away from folders, pipes and devices, on which they would fail or wait for ever. */
public final class RegularFile {
    /** Something is there, but it is no file. */
    public static final class Expected extends FileSystemException {
        private static final long serialVersionUID = 1;

        Expected(Path path) {
            super(path.toString());
        }
    }

    private RegularFile() {}

    /** False when nothing is there. */
    public static boolean exists(Path path) throws Expected {
        if (Files.isRegularFile(path)) {
            return true;
        }
        // Another copy may create the file between the two looks, hence the third.
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new Expected(path);
        }
        return false;
    }
}
