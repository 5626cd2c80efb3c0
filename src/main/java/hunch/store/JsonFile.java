package hunch.store;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.function.IOFunction;

/** A small JSON file, and the one place that decides what happens when such a file is not as it should be. */
record JsonFile<T>(DataFolder folder, Path path, IfDamaged ifDamaged, IOFunction<ObjectNode, T> decoder) {
    enum IfDamaged {
        SET_ASIDE,
        /** For a file that people edit: it waits in its place to be mended. */
        LEAVE,
        /** For a cache, about which nothing is ever said. */
        OVERWRITE
    }

    /** Reads without the lock, unless the file has to be set aside. */
    ReadResult<T> read() {
        try {
            return parse();
        } catch (IOException e) {
            boolean damaged = e instanceof BadDataException bad && bad.kind == BadDataException.Kind.DAMAGED;
            if (ifDamaged == IfDamaged.OVERWRITE) {
                return ReadResult.nothing(damaged);
            }
            if (damaged && ifDamaged == IfDamaged.SET_ASIDE) {
                return setAside(e);
            }
            if (damaged) {
                folder.notices().tell(path, "store.mistake", path.toString(), Notices.cause(e));
            } else {
                folder.notices().cannotUse(path, e);
            }
            return ReadResult.nothing(false);
        }
    }

    private ReadResult<T> setAside(IOException damage) {
        try {
            if (!folder.isLocked()) {
                // Looks again, since another copy may mend the file while this one waits for the lock.
                return folder.locked(this::read);
            }
            folder.setAside(path, damage);
            return ReadResult.nothing(true);
        } catch (IOException e) {
            folder.notices().cannotUse(path, damage);
            return ReadResult.nothing(false);
        }
    }

    private ReadResult<T> parse() throws IOException {
        if (!Disk.hasFile(path)) {
            return ReadResult.nothing(true);
        }
        try (InputStream in = Files.newInputStream(path)) {
            ObjectNode json = Json.read(withinLimit(in.readNBytes(Json.MAX_FILE_BYTES + 1)), ObjectNode.class);
            return new ReadResult<>(Optional.of(decoder.apply(json)), json, true);
        } catch (NoSuchFileException e) {
            return ReadResult.nothing(true);
        }
    }

    /**
     * Reads the file and replaces it under one lock. False when the file has to be left as it is.
     *
     * @param change gives the new text, or none when the file is fine as it is
     */
    boolean update(IOFunction<ReadResult<T>, Optional<String>> change) throws IOException {
        return folder.locked(() -> {
            try (FileBatch batch = folder.batch()) {
                boolean writable = update(batch, change);
                batch.commit();
                return writable;
            }
        });
    }

    /** The same as part of a batch, whose owner holds the lock. */
    boolean update(FileBatch batch, IOFunction<ReadResult<T>, Optional<String>> change) throws IOException {
        ReadResult<T> stored = read();
        Optional<String> text = stored.writable() ? change.apply(stored) : Optional.empty();
        if (text.isPresent()) {
            batch.add(path, withinLimit(text.get().getBytes(StandardCharsets.UTF_8)));
        }
        return stored.writable();
    }

    private static byte[] withinLimit(byte[] bytes) throws BadDataException {
        if (bytes.length > Json.MAX_FILE_BYTES) {
            throw BadDataException.largerThan(Json.MAX_FILE_BYTES);
        }
        return bytes;
    }
}
