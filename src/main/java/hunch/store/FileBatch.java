package hunch.store;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IORunnable;

/**
 * Replaces files, each in one step and all or none. Every one is written out under another name before the first is
 * renamed, and closing drops what is left. A symbolic link stays one, and a file keeps its mode.
 */
final class FileBatch implements AutoCloseable {
    private final Disk disk;
    private final Deque<Path> drafted = new ArrayDeque<>();
    private final Set<Path> folders = new LinkedHashSet<>();

    FileBatch(Disk disk) {
        this.disk = disk;
    }

    void add(Path file, byte[] bytes) throws IOException {
        disk.createFolder(Disk.parent(file));
        drafted.addFirst(draft(file, file, out -> out.write(bytes)));
    }

    /** Adds a copy of a file under a name that is free. */
    void addCopy(Path original, Path copy) throws IOException {
        drafted.addFirst(draft(copy, original, out -> Files.copy(original, out)));
    }

    /** Adds the one file that may be too large to put back. It is replaced last. */
    void addLarge(Path file, IOConsumer<OutputStream> content) throws IOException {
        drafted.addLast(draft(file, file, content));
    }

    private Path draft(Path file, Path modeOf, IOConsumer<OutputStream> content) throws IOException {
        Disk.checkWritable(file);
        Path target = Disk.followLinks(file);
        try {
            disk.write(draftOf(target), modeOf, content);
        } catch (IOException e) {
            Disk.tidyAfter(e, () -> disk.delete(draftOf(target)));
            throw e;
        }
        return target;
    }

    /** Always the same name, so that what a killed process leaves is taken over and never piles up. */
    private static Path draftOf(Path target) {
        return target.resolveSibling("." + target.getFileName() + ".hunch-tmp");
    }

    /** After a power failure each file holds its old bytes or its new ones. */
    void commit() throws IOException {
        List<IORunnable> undoing = new ArrayList<>();
        try {
            while (!drafted.isEmpty()) {
                Path target = drafted.getFirst();
                if (drafted.size() > 1) {
                    undoing.add(restorer(target));
                }
                disk.move(draftOf(target), target);
                folders.add(Disk.parent(drafted.removeFirst()));
            }
        } catch (IOException e) {
            undoing.forEach(undo -> Disk.tidyAfter(e, undo));
            throw e;
        }
    }

    /** After a power failure each file holds its new bytes. */
    void commitForGood() throws IOException {
        commit();
        folders.forEach(disk::forceFolder);
    }

    private IORunnable restorer(Path file) throws IOException {
        if (!Files.exists(file)) {
            return () -> disk.delete(file);
        }
        byte[] before = Files.readAllBytes(file);
        return () -> disk.move(draftOf(draft(file, file, out -> out.write(before))), file);
    }

    @Override
    public void close() throws IOException {
        discard();
    }

    /** Drops the changes added so far. */
    void discard() throws IOException {
        while (!drafted.isEmpty()) {
            disk.delete(draftOf(drafted.removeFirst()));
        }
    }
}
