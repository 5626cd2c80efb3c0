package hunch.store;

import hunch.base.Result;
import hunch.core.Dailies;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;

/** Exports and imports the player's data, and resets the results by moving them to a backup folder. */
public final class Backups {
    private final Store store;
    private final DataFolder folder;

    public Backups(Store store) {
        this.store = store;
        this.folder = store.folder;
    }

    /** Writes an export to {@code file}. Calls {@code mayOverwrite} only if the file already exists. */
    public Result<Transfer> exportTo(Path file, BooleanSupplier mayOverwrite) {
        try {
            if (folder.owns(file)) {
                return Result.reject("store.export.own-file", file.toString());
            }
            if (Disk.hasFile(file) && !mayOverwrite.getAsBoolean()) {
                return Result.reject("store.export.exists", file.toString());
            }
            Exporter exporter = new Exporter(store);
            folder.replace(file, exporter.export()::write);
            folder.syncFolderOf(file);
            return Result.accept(exporter.transfer());
        } catch (IOException e) {
            return Result.reject("store.export.failed", file.toString(), Notices.cause(e));
        }
    }

    /** Writes an export to {@code out}, which is flushed and left open. */
    public Result<Transfer> exportTo(OutputStream out) {
        try {
            Exporter exporter = new Exporter(store);
            exporter.export().write(out);
            return Result.accept(exporter.transfer());
        } catch (IOException e) {
            return Result.reject("store.export.cut-short", Notices.cause(e));
        }
    }

    /** Imports {@code source}: an export file, a pipe, or a folder of stored files such as a backup. */
    public Result<Transfer> importFrom(Path source) {
        if (Files.isDirectory(source)) {
            return merge(source.toString(), () -> exportOf(folder.openReadOnly(source)));
        }
        return importFrom(source.toString(), () -> {
            checkSize(Files.size(source));
            return Files.newInputStream(source);
        });
    }

    /** Imports an export from the stream that {@code source} opens. Messages call the stream {@code name}. */
    public Result<Transfer> importFrom(String name, IOSupplier<InputStream> source) {
        return merge(name, () -> {
            try (InputStream in = source.get()) {
                byte[] bytes = in.readNBytes(HistoryFile.MAX_BYTES + 1);
                checkSize(bytes.length);
                return ExportJson.read(TextFile.decode(bytes));
            }
        });
    }

    /** Exports the folder {@code other} into memory, and tells the player about any data that had to be skipped. */
    private ExportJson exportOf(DataFolder other) throws IOException {
        if (!Files.isReadable(other.root()) || !Files.isExecutable(other.root())) {
            throw new AccessDeniedException(other.root().toString());
        }
        if (!other.holdsHunchFiles()) {
            throw BadDataException.damage("store.import.no-folder");
        }
        Path history = other.resolve(DataFolder.HISTORY);
        checkSize(Disk.hasFile(history) ? Files.size(history) : 0);
        Exporter exporter = new Exporter(new Store(other, store.catalog));
        ExportJson export = exporter.export();
        folder.notices().addReadFaults(other.notices());
        if (exporter.transfer().skipped() > 0) {
            folder.notices()
                    .tell(other.root(), "export.skipped", exporter.transfer().skipped());
        }
        return export;
    }

    private Result<Transfer> merge(String name, IOSupplier<ExportJson> source) {
        Importer importer;
        try {
            importer = new Importer(store, source.get());
        } catch (BadDataException bad) {
            return Result.reject("store.import.bad", name, bad.reason);
        } catch (IOException e) {
            return Result.reject("store.import.unreadable", name, Notices.cause(e));
        } catch (OutOfMemoryError e) {
            return Result.reject("store.import.memory", name);
        }
        try {
            return Result.accept(importer.merge());
        } catch (IOException e) {
            return Result.reject("store.import.failed", folder.root().toString(), Notices.cause(e));
        }
    }

    private static void checkSize(long bytes) throws BadDataException {
        if (bytes > HistoryFile.MAX_BYTES) {
            throw BadDataException.largerThan(HistoryFile.MAX_BYTES);
        }
    }

    /**
     * Moves the history, the best scores and the review cache to a new backup folder. Returns that folder, or empty if
     * there was nothing to move. Settings, state, saves and the league stay.
     */
    public Result<Optional<Path>> reset() {
        try {
            store.history().rounds();
            return Result.accept(results().isEmpty() ? Optional.empty() : folder.locked(this::moveResults));
        } catch (IOException e) {
            return Result.reject("store.reset-failed", folder.root().toString(), Notices.cause(e));
        }
    }

    private Optional<Path> moveResults() throws IOException {
        if (results().isEmpty()) {
            return Optional.empty();
        }
        store.state().add(StateJson.ofDailies(Dailies.of(store.history().rounds()), folder.today()));
        Path backup = folder.backUp(results());
        store.history().dropWaitingRounds();
        return Optional.of(backup);
    }

    /**
     * Returns the existing files that a reset moves, in order. The history comes last, so that after a crash half way
     * the other files are rebuilt from it and nothing is reset.
     */
    private List<Path> results() {
        return Stream.of(DataFolder.COSTS, DataFolder.SCORES, DataFolder.HISTORY)
                .map(folder::resolve)
                .filter(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS))
                .toList();
    }
}
