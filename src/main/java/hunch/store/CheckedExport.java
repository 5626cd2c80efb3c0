package hunch.store;

import hunch.core.Round;
import hunch.store.json.Flaw;
import hunch.store.json.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** An export in which every round has been replayed, with all of it but the history in memory. */
final class CheckedExport implements ExportReader.Parts {
    /** An unfinished round, and its text with any unknown fields. */
    record Save(Round round, String text) {}

    private final Home home;
    private final List<Save> saves = new ArrayList<>();
    private JsonObject settings = Fields.VERSIONED;
    private Scores claimed;
    private Scores proven;
    private boolean hasRounds;
    private long checksum;

    private CheckedExport(Home home) {
        this.home = home;
        claimed = Scores.none(home.catalog());
        proven = claimed;
    }

    static CheckedExport read(Home home, Path file) throws IOException {
        CheckedExport export = new CheckedExport(home);
        export.checksum = ExportReader.read(file, export);
        return export;
    }

    @Override
    public void round(JsonObject json) throws IOException {
        Round round = home.rounds().readFinished(json);
        home.rounds().verify(round);
        HistoryFile.line(json);
        proven = proven.with(round);
        hasRounds = true;
    }

    @Override
    public void save(JsonObject json) throws IOException {
        if (saves.size() == Limits.SAVES_EXPORTED) {
            throw Flaw.damage("import.many-saves", Limits.SAVES_EXPORTED);
        }
        saves.add(0, new Save(home.rounds().readSave(json), HistoryFile.line(json)));
    }

    @Override
    public void settings(JsonObject json) throws IOException {
        settings =
                Fields.VERSIONED.filledFrom(new SettingsFile(home).decode(json).withoutUnknownValues());
    }

    @Override
    public void scores(JsonObject json) throws IOException {
        claimed = Scores.read(home.catalog(), json);
    }

    /** Oldest first, so that writing them in turn keeps their order. */
    List<Save> saves() {
        return saves;
    }

    JsonObject validSettings() {
        return settings;
    }

    /** The unknown fields beside the bests. The bests themselves are never taken on trust. */
    JsonObject besideBests() {
        return claimed.json().without(Scores.BEST);
    }

    int unprovenBests() {
        return (int) claimed.entries().stream().filter(proven::isBeatenBy).count();
    }

    long checksum() {
        return checksum;
    }

    boolean isEmpty() {
        return !hasRounds
                && saves.isEmpty()
                && settings.equals(Fields.VERSIONED)
                && besideBests().equals(Fields.VERSIONED);
    }
}
