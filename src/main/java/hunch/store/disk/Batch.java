package hunch.store.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Changes several files together. All are written out before the first is replaced; closing drops what is left. */
public final class Batch implements AutoCloseable {
    private final Disk disk;
    private final Deque<Draft> drafts = new ArrayDeque<>();

    Batch(Disk disk) {
        this.disk = disk;
    }

    /** Adds the one file that may be too large to take back. It is replaced last. */
    public void addLarge(Path file, Disk.Content content) throws IOException {
        drafts.addLast(Draft.write(disk, file, content));
    }

    public void add(Path file, byte[] bytes) throws IOException {
        disk.createFolder(Links.parent(file));
        drafts.addFirst(Draft.write(disk, file, out -> out.write(bytes)));
    }

    /** Replaces all the files. When one cannot be replaced, those before it are put back as they were. */
    public void commit() throws IOException {
        List<Cleanup> undoing = new ArrayList<>();
        Set<Path> folders = new HashSet<>();
        try {
            while (!drafts.isEmpty()) {
                Draft draft = drafts.getFirst();
                if (drafts.size() > 1) {
                    undoing.add(restorer(draft.target()));
                }
                draft.publish();
                drafts.removeFirst();
                folders.add(Links.parent(draft.target()));
            }
        } catch (IOException e) {
            undoing.forEach(undo -> Cleanup.after(e, undo));
            throw e;
        }
        folders.forEach(disk::forceFolder);
    }

    private Cleanup restorer(Path file) throws IOException {
        if (!Files.exists(file)) {
            return () -> disk.delete(file);
        }
        byte[] before = Files.readAllBytes(file);
        return () -> Draft.replace(disk, file, before);
    }

    @Override
    public void close() throws IOException {
        discard();
    }

    /** Drops the changes added so far. */
    public void discard() throws IOException {
        while (!drafts.isEmpty()) {
            drafts.removeFirst().discard();
        }
    }
}
