package hunch.store;

import com.fasterxml.jackson.core.JsonParser;
import hunch.core.Catalog;
import hunch.core.Message;
import hunch.core.Round;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;

/** The finished rounds, one a line. Lines are only ever added, so a reader needs no lock. */
final class HistoryLog {
    static final int MAX_BYTES = 1 << 30;

    /** Where a round stands in the file. */
    record Place(TextFile.Position position, String id) {}

    /** A good line. */
    record Entry(Round round, Place place, IOSupplier<JsonParser> line) {}

    /** The lines of one pass that are no rounds of this release. */
    private final class Unusable {
        private int all;
        private int damaged;
        private long firstNumber;
        private Message firstReason = Message.of("store.flaw.no-object");

        void add(BadDataException bad, long number) {
            all++;
            if (bad.kind != BadDataException.Kind.DAMAGED) {
                folder.notices().cannotUse(path, bad);
            } else if (damaged++ == 0) {
                firstNumber = number;
                // A line is parsed alone, so the place of a syntax mistake would always be "line 1".
                firstReason = bad.reason.key().equals("store.flaw.syntax") ? firstReason : bad.reason;
            }
        }
    }

    final Path path;
    private final DataFolder folder;
    private final Catalog catalog;

    HistoryLog(DataFolder folder, Catalog catalog) {
        this.path = folder.resolve(DataFolder.HISTORY);
        this.folder = folder;
        this.catalog = catalog;
    }

    long length() throws IOException {
        return Disk.hasFile(path) ? Files.size(path) : 0;
    }

    /** Reads on from where the index ends, and hands over each round that is new to it. Counts the unusable lines. */
    int readInto(RoundIndex index, IOConsumer<Entry> visitor) throws IOException {
        long length = length() > MAX_BYTES ? folder.locked(this::setAsideIfTooLarge) : length();
        Unusable unusable = new Unusable();
        TextFile.Position from = index.last().map(Place::position).orElse(TextFile.Position.START);
        try (TextFile file = new TextFile(path, from, RoundJson.MAX_BYTES)) {
            while (file.hasMore()) {
                TextFile.Position position = file.position();
                byte[] line = file.nextLine();
                Round round;
                try {
                    round = RoundJson.readFinished(line, catalog);
                } catch (BadDataException bad) {
                    boolean ended = file.position().number() > position.number();
                    if (!bad.reason.key().equals("store.flaw.empty") && (ended || isAtRest(length))) {
                        unusable.add(bad, position.number());
                    }
                    continue;
                }
                Place place = new Place(position, round.id());
                if (index.add(round, place)) {
                    visitor.accept(new Entry(round, place, () -> Json.mapper().createParser(line)));
                }
            }
        }
        if (unusable.damaged > 0) {
            folder.notices()
                    .tell(
                            path,
                            "store.damaged-lines",
                            path.toString(),
                            unusable.damaged,
                            unusable.firstNumber,
                            unusable.firstReason,
                            index.size());
        }
        return unusable.all;
    }

    private long setAsideIfTooLarge() throws IOException {
        if (length() > MAX_BYTES) {
            folder.setAside(path, BadDataException.largerThan(MAX_BYTES));
        }
        return length();
    }

    /** A last line with no end may be one that another copy is writing just now. Its lock tells. */
    private boolean isAtRest(long length) {
        try {
            return folder.locked(this::length) == length;
        } catch (IOException e) {
            return !(e instanceof DataFolder.BusyException);
        }
    }

    /** Empty once the file was edited, shortened or replaced. */
    Optional<Round> roundAt(Place place) {
        try (TextFile file = new TextFile(path, place.position(), RoundJson.MAX_BYTES)) {
            return Optional.of(RoundJson.readFinished(file.nextLine(), catalog))
                    .filter(round -> round.id().equals(place.id()));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Adds the rounds for good, from a fresh line on. Needs the lock. */
    void append(List<Round> rounds) throws IOException {
        if (TextFile.isUtf16(path)) {
            try (FileBatch batch = folder.batch()) {
                extend(batch, out -> {});
                batch.commitForGood();
            }
        }
        StringBuilder lines = new StringBuilder(missingLineEnd(length()));
        rounds.forEach(round -> lines.append(Json.compact(RoundJson.of(round))).append('\n'));
        folder.append(path, lines.toString().getBytes(StandardCharsets.UTF_8));
    }

    /** Drafts a copy in UTF-8 with more lines at its end. An original in UTF-16 is kept beside it. */
    void extend(FileBatch batch, IOConsumer<OutputStream> lines) throws IOException {
        if (TextFile.isUtf16(path)) {
            batch.addCopy(path, folder.datedSibling(path, DataFolder.HISTORY + ".utf16"));
        }
        batch.addLarge(path, file -> {
            OutputStream out = Json.limited(file, MAX_BYTES);
            try (InputStream old = TextFile.open(path)) {
                out.write(missingLineEnd(old.transferTo(out)).getBytes(StandardCharsets.UTF_8));
            }
            lines.accept(out);
        });
    }

    private String missingLineEnd(long length) throws IOException {
        try (InputStream in = TextFile.open(path)) {
            in.skipNBytes(Math.max(0, length - 1));
            return length == 0 || in.read() == '\n' ? "" : "\n";
        }
    }
}
