package hunch.store;

import hunch.base.Message;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A thread-safe queue of messages for the player about problems with the files. Each problem is queued only once. */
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

    /** Queues a notice, unless one with the same {@code key} and {@code subject} was queued before. */
    synchronized void tell(Object subject, String key, Object... details) {
        if (told.add(key + " " + subject)) {
            waiting.add(Message.of(key, details));
        }
    }

    /**
     * Moves in the notices of {@code other}, a folder opened only for reading, except those that say it is read-only.
     */
    synchronized void addReadFaults(Notices other) {
        other.take().stream()
                .filter(notice -> !notice.key().equals("store.read-only"))
                .forEach(waiting::add);
    }

    void cannotWrite(IOException failure) {
        if (failure instanceof Disk.ReadOnlyException readOnly) {
            tell(readOnly.getFile(), "store.read-only", readOnly.getFile());
        } else {
            tell(folder, "store.cannot-write", folder.toString(), cause(failure));
        }
    }

    /** Queues a notice that the last attempt to write failed, and that {@code rounds} rounds are affected. */
    void lost(String key, int rounds, IOException failure) {
        tell(folder, key, rounds, folder.toString(), cause(failure));
    }

    /** Queues a notice that {@code file} cannot be read, unless it merely belongs to an unknown game or variant. */
    void cannotUse(Path file, IOException failure) {
        if (!(failure instanceof BadDataException bad) || bad.kind == BadDataException.Kind.DAMAGED) {
            tell(file, "store.cannot-read", file.toString(), cause(failure));
        } else if (bad.kind == BadDataException.Kind.NEWER) {
            tell(file, "store.newer", file.toString());
        }
    }

    /**
     * Returns the reason why a file could not be read or written. A known cause is translated; any other is given in
     * the system's own words.
     */
    static Message cause(IOException failure) {
        if (failure instanceof BadDataException bad) {
            return bad.reason;
        }
        if (failure instanceof Disk.ReadOnlyException readOnly) {
            return Message.of("store.cause.read-only", readOnly.getFile());
        }
        String known = Map.<Class<?>, String>of(
                        DataFolder.BusyException.class, "store.cause.busy",
                        AccessDeniedException.class, "store.cause.denied",
                        NoSuchFileException.class, "store.cause.missing",
                        Disk.NotAFileException.class, "store.cause.no-file",
                        FileAlreadyExistsException.class, "store.cause.no-folder")
                .get(failure.getClass());
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return known == null && reason != null
                ? Message.verbatim(reason)
                : Message.of(Objects.requireNonNullElse(known, "store.cause.unknown"));
    }
}
