package hunch.play.records;

import hunch.core.Result;
import hunch.core.Transfer;
import hunch.store.Store;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Moves all that is stored: out to a file, in from one, or aside for a fresh start. */
public final class Backups {
    private final Store store;

    public Backups(Store store) {
        this.store = store;
    }

    /** Asks whether it may overwrite only when the file exists. */
    public Result<Transfer> exportTo(Path file, BooleanSupplier mayOverwrite) {
        return store.exportTo(file, store.exportWouldReplace(file) && mayOverwrite.getAsBoolean());
    }

    public Result<Transfer> exportTo(OutputStream out) {
        return store.exportTo(out);
    }

    public Result<Transfer> importFrom(Path file) {
        return store.importFrom(file);
    }

    /** Returns the folder that now holds the old results; empty when there were none. */
    public Result<Optional<Path>> reset() {
        return store.hasResults() ? store.reset().map(Optional::of) : Result.accept(Optional.empty());
    }
}
