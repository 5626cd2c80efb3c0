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

    /** Takes over the notices of a folder that is only read, except that it could not be written. */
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

    /** Tells how many rounds could not be written at the last try. */
    void lost(String key, int rounds, IOException failure) {
        tell(folder, key, rounds, folder.toString(), cause(failure));
    }

    /** Of a game that this release lacks, nothing is said. */
    void cannotUse(Path file, IOException failure) {
        if (!(failure instanceof BadDataException bad) || bad.kind == BadDataException.Kind.DAMAGED) {
            tell(file, "store.cannot-read", file.toString(), cause(failure));
        } else if (bad.kind == BadDataException.Kind.NEWER) {
            tell(file, "store.newer", file.toString());
        }
    }

    /** Why a file could not be read or written, in the player's language where the cause is a known one. */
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
