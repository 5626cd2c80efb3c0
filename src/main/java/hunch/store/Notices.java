package hunch.store;

import hunch.core.Message;
import hunch.store.disk.FolderLock;
import hunch.store.disk.RegularFile;
import hunch.store.json.Flaw;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What the player should be told about the files, each thing once. Safe for any thread. */
final class Notices {
    private final Path folder;
    private final Set<String> told = new HashSet<>();
    private final List<Message> waiting = new ArrayList<>();

    Notices(Path folder) {
        this.folder = folder;
    }

    synchronized List<Message> take() {
        List<Message> taken = List.copyOf(waiting);
        waiting.clear();
        return taken;
    }

    /** Queues a notice, unless one with this key was queued about this subject before. */
    synchronized void tell(Object subject, String key, Object... details) {
        if (told.add(key + " " + subject)) {
            waiting.add(Message.of(key, details));
        }
    }

    void cannotWrite(IOException failure) {
        tell(folder, "store.cannot-write", folder.toString(), cause(failure));
    }

    void cannotRead(Path file, IOException failure) {
        tell(file, "store.cannot-read", file.toString(), cause(failure));
    }

    void newer(Path file) {
        tell(file, "store.newer", file.toString());
    }

    void setAside(Path file, Flaw flaw, Path aside) {
        tell(aside, "store.set-aside", String.valueOf(file.getFileName()), flaw.reason(), aside.toString());
    }

    /** Why a file could not be read or written, in the player's language where the cause is a known one. */
    static Message cause(IOException failure) {
        if (failure instanceof Flaw flaw) {
            return flaw.reason();
        }
        if (failure instanceof FolderLock.Busy) {
            return Message.of("store.cause.busy");
        }
        if (failure instanceof AccessDeniedException) {
            return Message.of("store.cause.denied");
        }
        if (failure instanceof NoSuchFileException) {
            return Message.of("store.cause.missing");
        }
        if (failure instanceof RegularFile.Expected) {
            return Message.of("store.cause.no-file");
        }
        if (failure instanceof FileAlreadyExistsException) {
            return Message.of("store.cause.no-folder");
        }
        String reason = failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
        return reason == null ? Message.of("store.cause.unknown") : Message.verbatim(reason);
    }
}
