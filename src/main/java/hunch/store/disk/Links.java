package hunch.store.disk;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Finds where a path really leads, so that a symbolic link stays one when its file is replaced. */
public final class Links {
    private static final int MAX_HOPS = 40;

    private Links() {}

    /** The end of a chain of links, whether or not a file is there. */
    public static Path follow(Path path) throws IOException {
        Path end = path;
        for (int hops = 0; Files.isSymbolicLink(end); hops++) {
            if (hops == MAX_HOPS) {
                throw new FileSystemException(path.toString());
            }
            end = end.resolveSibling(Files.readSymbolicLink(end));
        }
        return end;
    }

    /** The folder that holds this path; the root holds itself. */
    public static Path parent(Path path) {
        return Objects.requireNonNullElse(path.toAbsolutePath().getParent(), path);
    }

    /** Whether two paths lead to one name in one folder. Case is ignored, as Windows and macOS ignore it. */
    public static boolean samePlace(Path one, Path other) throws IOException {
        Path end = follow(one);
        Path otherEnd = follow(other);
        return String.valueOf(end.getFileName()).equalsIgnoreCase(String.valueOf(otherEnd.getFileName()))
                && Files.exists(parent(end))
                && Files.exists(parent(otherEnd))
                && Files.isSameFile(parent(end), parent(otherEnd));
    }
}
