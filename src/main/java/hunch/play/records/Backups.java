package hunch.play.records;

import hunch.core.Result;
import hunch.store.Store;
import hunch.store.Transfer;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Moves all that is stored: out to a file, in from one, or aside for a fresh start. */
public final class Backups {
    private final Store store;

    /** An export skips the rounds that it cannot vouch for, and an import the bests with no round behind them. */
    public record Moved(int rounds, int saves, int skipped) {}

    public Backups(Store store) {
        this.store = store;
    }

    /** Asks whether it may overwrite only when the file exists. */
    public Result<Moved> exportTo(Path file, BooleanSupplier mayOverwrite) {
        return store.exportTo(file, store.exportWouldReplace(file) && mayOverwrite.getAsBoolean())
                .map(Backups::moved);
    }

    public Result<Moved> exportTo(OutputStream out) {
        return store.exportTo(out).map(Backups::moved);
    }

    public Result<Moved> importFrom(Path file) {
        return store.importFrom(file).map(Backups::moved);
    }

    /** Returns the folder that now holds the old results; empty when there were none. */
    public Result<Optional<Path>> reset() {
        return store.hasResults() ? store.reset().map(Optional::of) : Result.accept(Optional.empty());
    }

    private static Moved moved(Transfer transfer) {
        return new Moved(transfer.rounds(), transfer.saves(), transfer.skipped());
    }
}
