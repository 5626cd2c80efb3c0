package hunch.play;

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

    /** @param skipped in an export, the rounds left out; in an import, the bests with no round behind them */
    public record Moved(int rounds, int saves, int skipped) {}

    Backups(Store store) {
        this.store = store;
    }

    /** @param mayOverwrite is asked only when the file exists */
    public Result<Moved> exportTo(Path file, BooleanSupplier mayOverwrite) {
        Result<Transfer> exported = store.exportTo(file, false);
        boolean exists = exported.refusal()
                .filter(reason -> reason.key().equals("export.exists"))
                .isPresent();
        return (exists && mayOverwrite.getAsBoolean() ? store.exportTo(file, true) : exported).map(Backups::moved);
    }

    public Result<Moved> exportTo(OutputStream out) {
        return store.exportTo(out).map(Backups::moved);
    }

    public Result<Moved> importFrom(Path file) {
        return store.importFrom(file).map(Backups::moved);
    }

    /** Returns the folder that now holds the old results; empty when there were none. */
    public Result<Optional<Path>> reset() {
        Result<Path> backup = store.reset();
        boolean nothing = backup.refusal()
                .filter(reason -> reason.key().equals("store.nothing-to-reset"))
                .isPresent();
        return nothing ? Result.accept(Optional.empty()) : backup.map(Optional::of);
    }

    private static Moved moved(Transfer transfer) {
        return new Moved(transfer.rounds(), transfer.saves(), transfer.skipped());
    }
}
