package hunch.store.disk;

import java.io.IOException;
import java.nio.file.Path;

/** The next content of a file, complete and forced under another name until one rename puts it in place. */
record Draft(Disk disk, Path temporary, Path target) {
    static Draft write(Disk disk, Path file, Disk.Content content) throws IOException {
        Path target = Links.follow(file);
        // Always the same name, so that what a killed process leaves is taken over and never piles up.
        Draft draft = new Draft(disk, target.resolveSibling("." + target.getFileName() + ".hunch-tmp"), target);
        try {
            disk.write(draft.temporary, content);
        } catch (IOException e) {
            Cleanup.after(e, draft::discard);
            throw e;
        }
        return draft;
    }

    static void replace(Disk disk, Path file, byte[] bytes) throws IOException {
        write(disk, file, out -> out.write(bytes)).publish();
    }

    void publish() throws IOException {
        try {
            disk.move(temporary, target);
        } catch (IOException e) {
            Cleanup.after(e, this::discard);
            throw e;
        }
    }

    void discard() throws IOException {
        disk.delete(temporary);
    }
}
