package hunch.store;

import hunch.core.Round;
import hunch.store.disk.LineFile;
import hunch.store.json.JsonObject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the bests and the summary in step with the history.
 *
 * <p>There is one way to do so: read on from the summary's bookmark, then write what changed. It follows every append,
 * so mending after a kill, or rebuilding a lost file, is the same code that runs after each round.
 */
final class Ledger {
    /** A tally of the history up to a bookmark. */
    private record Progress(Tally tally, Bookmark bookmark) {}

    /** The two derived files as they were found. */
    private record Derived(Reading<SummaryFile.Summary> summary, Reading<Scores> scores) {}

    private final Home home;
    private final HistoryFile history;
    private final SaveFolder saves;
    private final ScoresFile scoresFile;
    private final SummaryFile summaryFile;

    /** Spares reading the same lines again and again while the files cannot be brought up to date. */
    private @Nullable Progress unwritten;

    Ledger(Home home, HistoryFile history, SaveFolder saves) {
        this.home = home;
        this.history = history;
        this.saves = saves;
        this.scoresFile = new ScoresFile(home);
        this.summaryFile = new SummaryFile(home);
    }

    /** What the whole history adds up to now. The caller may change it. */
    Tally tally() {
        Derived derived = readDerived();
        if (isCurrent(derived)) {
            return stored(derived).tally();
        }
        try {
            return home.folder().locked(this::update);
        } catch (IOException e) {
            home.notices().cannotWrite(e);
            return catchUp(derived, new ArrayList<>())
                    .orElse(stored(derived))
                    .tally()
                    .copy();
        }
    }

    private Derived readDerived() {
        // In the reverse of the order of writing, so that the bests are never older than the bookmark.
        Reading<SummaryFile.Summary> summary = summaryFile.read();
        return new Derived(summary, scoresFile.read());
    }

    private boolean isCurrent(Derived derived) {
        long length = history.length();
        Optional<SummaryFile.Summary> summary = derived.summary().value();
        if (summary.isEmpty()) {
            return length == 0;
        }
        return derived.scores().value().isPresent() && summary.get().bookmark().offset() == length;
    }

    private Tally update() throws IOException {
        history.setAsideIfTooLarge();
        Derived derived = readDerived();
        if (isCurrent(derived)) {
            return stored(derived).tally();
        }
        List<Round> stillSaved = new ArrayList<>();
        Optional<Progress> progress = catchUp(derived, stillSaved);
        if (progress.isEmpty()) {
            return stored(derived).tally();
        }
        try {
            write(derived, progress.get(), stillSaved);
        } catch (IOException e) {
            home.notices().cannotWrite(e);
        }
        return progress.get().tally().copy();
    }

    /** Reads the lines that are not counted yet, and notes which of their rounds still have a save. */
    private Optional<Progress> catchUp(Derived derived, List<Round> stillSaved) {
        try (LineFile file = history.open()) {
            Progress known = furthestKnown(derived, file);
            Set<String> slots = saves.slots();
            history.read(file, known.bookmark().offset(), line -> {
                known.tally().add(line.round());
                if (!slots.isEmpty() && slots.remove(SaveFile.slot(line.round()))) {
                    stillSaved.add(line.round());
                }
            });
            unwritten = new Progress(known.tally(), Bookmark.atEndOf(file));
            return Optional.of(unwritten);
        } catch (IOException e) {
            home.notices().cannotRead(history.path, e);
            return Optional.empty();
        }
    }

    private Progress furthestKnown(Derived derived, LineFile file) throws IOException {
        Progress known = stored(derived);
        if (derived.scores().value().isEmpty() || !known.bookmark().fits(file)) {
            known = new Progress(new Tally(known.tally().scores()), Bookmark.START);
        }
        Progress earlier = unwritten;
        if (earlier != null
                && earlier.bookmark().offset() > known.bookmark().offset()
                && earlier.bookmark().fits(file)) {
            known.tally().add(earlier.tally());
            return new Progress(known.tally(), earlier.bookmark());
        }
        return known;
    }

    private Progress stored(Derived derived) {
        Tally tally = new Tally(derived.scores().value().orElse(Scores.none(home.catalog())));
        Optional<SummaryFile.Summary> summary = derived.summary().value();
        if (summary.isEmpty()) {
            return new Progress(tally, Bookmark.START);
        }
        tally.add(summary.get());
        return new Progress(tally, summary.get().bookmark());
    }

    /** The summary comes last, because its bookmark says that all the rest is done. */
    private void write(Derived derived, Progress progress, List<Round> stillSaved) throws IOException {
        JsonObject scores = progress.tally().scores().json();
        if (derived.scores().writable() && !scores.equals(derived.scores().json())) {
            scoresFile.write(scores);
            home.folder().force();
        }
        for (Round round : stillSaved) {
            saves.fileOf(round).delete();
        }
        if (derived.scores().writable() && derived.summary().writable()) {
            summaryFile.write(derived.summary().json(), progress.tally().summary(progress.bookmark()));
            unwritten = null;
        }
    }
}
