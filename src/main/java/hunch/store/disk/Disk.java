package hunch.store.disk;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** The single steps of which every write is made. */
public interface Disk {
    /** What a file is to hold, produced as it is written. */
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Creates a folder, with its parents, unless it is there. */
    void createFolder(Path folder) throws IOException;

    /** Writes a file afresh and forces it to the device. */
    void write(Path file, Content content) throws IOException;

    /** Adds to the end of a file, which is created if need be, and forces it to the device. */
    void append(Path file, byte[] bytes) throws IOException;

    void truncate(Path file, long length) throws IOException;

    /** Renames in one step, replacing what is there. */
    void move(Path from, Path to) throws IOException;

    /** Deletes a file or an empty folder, if it is there. */
    void delete(Path path) throws IOException;

    /** Makes the names in a folder outlast a power failure, on systems that can. */
    void forceFolder(Path folder);
}
