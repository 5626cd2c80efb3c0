package hunch.store;

import hunch.core.Message;
import hunch.core.Round;
import hunch.store.disk.Encoding;
import hunch.store.disk.LineFile;
import hunch.store.disk.Lines;
import hunch.store.json.Flaw;
import hunch.store.json.JsonObject;
import hunch.store.json.JsonReader;
import hunch.store.json.JsonWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The finished rounds, one a line. Lines are only ever added, so a reader needs no lock. */
final class HistoryFile {
    /**
     * A good line, and the bytes that it takes in the file.
     *
     * @param unusual its JSON, when that may hold more than the round
     */
    record Line(Round round, Optional<JsonObject> unusual, long start, long end) {
        JsonObject json() {
            return unusual.orElseGet(() -> RoundFormat.write(round));
        }
    }

    /** Takes the good lines of a pass. */
    interface Visitor {
        void visit(Line line) throws IOException;
    }

    /** What a pass met: the ids of its rounds, and how many lines it could not use. */
    record Pass(IdSet ids, int unusable) {}

    final Path path;

    private final Home home;
    private final RoundFormat format;

    HistoryFile(Home home) {
        this.home = home;
        this.path = home.resolve(Home.HISTORY);
        this.format = home.rounds();
    }

    /** The length, found without opening the file. */
    long length() {
        try {
            return Files.size(path);
        } catch (IOException e) {
            return 0;
        }
    }

    LineFile open() throws IOException {
        if (length() > Limits.HISTORY_BYTES) {
            throw Flaw.largerThan(Limits.HISTORY_BYTES);
        }
        return new LineFile(path);
    }

    /** Needs the lock. */
    void setAsideIfTooLarge() throws IOException {
        if (length() > Limits.HISTORY_BYTES) {
            home.notices()
                    .setAside(
                            path,
                            Flaw.largerThan(Limits.HISTORY_BYTES),
                            home.folder().setAside(path));
        }
    }

    Pass readAll(Visitor visitor) throws IOException {
        try (LineFile file = open()) {
            return read(file, 0, visitor);
        }
    }

    /** Visits the rounds from an offset on, each id once. */
    Pass read(LineFile file, long from, Visitor visitor) throws IOException {
        IdSet ids = new IdSet();
        int unusable = 0;
        Lines lines = file.lines(from, file.length(), Limits.LINE_BYTES);
        while (lines.next()) {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException();
            }
            if (lines.isBlank()) {
                continue;
            }
            Line line;
            try {
                line = parse(lines);
            } catch (Flaw flaw) {
                unusable++;
                report(flaw, lines);
                continue;
            }
            if (ids.add(line.round().id())) {
                visitor.visit(line);
            }
        }
        return new Pass(ids, unusable);
    }

    Optional<Round> roundAt(long start, long end) {
        try (LineFile file = open()) {
            Lines lines = file.lines(start, end, Limits.LINE_BYTES);
            return lines.next() ? Optional.of(parse(lines).round()) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private Line parse(Lines lines) throws IOException {
        if (lines.isTooLong()) {
            throw Flaw.largerThan(Limits.LINE_BYTES);
        }
        Optional<RoundFormat.Values> usual = UsualLine.read(lines.text());
        if (usual.isPresent()) {
            return new Line(format.check(usual.get()), Optional.empty(), lines.start(), lines.end());
        }
        JsonObject json = JsonReader.parse(lines.text());
        return new Line(format.readFinished(json), Optional.of(json), lines.start(), lines.end());
    }

    private void report(Flaw flaw, Lines lines) {
        // Without the lock, a last line with no end may be one that another copy is writing just now.
        boolean settled = lines.isEnded() || home.folder().isLocked();
        if (flaw.kind() == Flaw.Kind.NEWER) {
            home.notices().newer(path);
        } else if (flaw.kind() == Flaw.Kind.DAMAGED && settled) {
            // A line is parsed alone, so the place of a syntax mistake would always be "line 1".
            boolean syntax = flaw.reason().key().equals("store.flaw.syntax");
            Message reason = syntax ? Message.of("store.flaw.no-object") : flaw.reason();
            home.notices().tell(path, "store.damaged-line", path.toString(), reason);
        }
    }

    /** Adds the rounds for good, on a fresh line and in the file's own encoding. Needs the lock. */
    void append(List<Round> rounds) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (LineFile file = open()) {
            bytes.write(file.missingLineEnd());
            Encoding encoding = file.encoding();
            for (Round round : rounds) {
                bytes.write(encoding.encode(line(RoundFormat.write(round)) + "\n"));
            }
        }
        home.folder().append(path, bytes.toByteArray());
    }

    /** A round's text, refused if it would count as damaged when it is read back. */
    static String line(JsonObject round) throws Flaw {
        String line = JsonWriter.compact(round);
        if (line.length() > Limits.LINE_BYTES) {
            throw Flaw.largerThan(Limits.LINE_BYTES);
        }
        return line;
    }
}
