package hunch.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.function.IOFunction;

/** A JSON file, and the one place that decides what happens when such a file is damaged. */
record JsonFile<T>(DataFolder folder, Path path, IfDamaged ifDamaged, IOFunction<String, T> reader, int maxBytes) {
    enum IfDamaged {
        SET_ASIDE,
        /** Leaves the file in place until the player corrects it. Used for a file that people edit. */
        LEAVE,
        /** Overwrites the file at the next write, and reports nothing. Used for a cache. */
        OVERWRITE
    }

    /** Creates a file with the size limit of the small files. */
    JsonFile(DataFolder folder, Path path, IfDamaged ifDamaged, IOFunction<String, T> reader) {
        this(folder, path, ifDamaged, reader, Json.MAX_FILE_BYTES);
    }

    /** The result of reading the file. If {@code writable} is false, the file must not be replaced. */
    private record Found<T>(Optional<T> value, boolean writable) {}

    /**
     * Returns the file's content, or empty if the file is missing or unusable. Takes the lock only to set a damaged
     * file aside.
     */
    Optional<T> read() {
        return find().value();
    }

    /**
     * Reads the file and replaces it, holding the lock throughout.
     *
     * @param change takes the current content and returns the new text, or empty to leave the file as it is
     * @return whether the file was replaced
     */
    boolean update(IOFunction<Optional<T>, Optional<String>> change) throws IOException {
        return folder.locked(() -> {
            Found<T> found = find();
            Optional<String> text = found.writable() ? change.apply(found.value()) : Optional.empty();
            if (text.isPresent()) {
                byte[] bytes = text.get().getBytes(StandardCharsets.UTF_8);
                checkSize(bytes.length);
                folder.createFolderOf(path);
                folder.replace(path, out -> out.write(bytes));
            }
            return text.isPresent();
        });
    }

    private Found<T> find() {
        try {
            if (!Disk.hasFile(path)) {
                return new Found<>(Optional.empty(), true);
            }
            checkSize(Files.size(path));
            return new Found<>(Optional.of(reader.apply(TextFile.read(path))), true);
        } catch (NoSuchFileException deletedMeanwhile) {
            return new Found<>(Optional.empty(), true);
        } catch (IOException e) {
            return afterFault(e);
        }
    }

    private Found<T> afterFault(IOException fault) {
        boolean damaged = fault instanceof BadDataException bad && bad.kind == BadDataException.Kind.DAMAGED;
        if (ifDamaged == IfDamaged.OVERWRITE) {
            return new Found<>(Optional.empty(), damaged);
        }
        if (damaged && ifDamaged == IfDamaged.SET_ASIDE) {
            return setAside(fault);
        }
        if (damaged) {
            folder.notices().tell(path, "store.mistake", path.toString(), Notices.cause(fault));
        } else {
            folder.notices().cannotUse(path, fault);
        }
        return new Found<>(Optional.empty(), false);
    }

    private Found<T> setAside(IOException damage) {
        try {
            if (!folder.isLocked()) {
                // The file is read again, since another process may mend it while this one waits for the lock.
                return folder.locked(this::find);
            }
            folder.setAside(path, damage);
            return new Found<>(Optional.empty(), true);
        } catch (IOException e) {
            folder.notices().cannotUse(path, damage);
            return new Found<>(Optional.empty(), false);
        }
    }

    private void checkSize(long bytes) throws BadDataException {
        if (bytes > maxBytes) {
            throw BadDataException.largerThan(maxBytes);
        }
    }
}
