package hunch.store;

import hunch.core.Bests;
import hunch.core.Catalog;
import hunch.core.Round;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** The file {@code history.jsonl}, with one finished round per line. Lines are only added, so reading needs no lock. */
final class HistoryFile {
    static final int MAX_BYTES = 1 << 30;

    /** The number of bytes at the end of a read that the next read compares, to notice that the file was replaced. */
    private static final int TAIL_BYTES = 256;

    /**
     * The part of the file that has been read so far.
     *
     * @param rounds the rounds in file order, each id once
     * @param bests the best scores among {@code rounds}
     * @param lines the number of lines read
     * @param length the number of bytes read
     * @param tail the last bytes read, at most {@link #TAIL_BYTES}
     */
    record Contents(List<Round> rounds, List<Bests.Entry> bests, long lines, long length, ByteBuffer tail) {
        static final Contents EMPTY = new Contents(List.of(), List.of(), 0, 0, ByteBuffer.allocate(0));
    }

    final Path path;
    private final DataFolder folder;
    private final Catalog catalog;

    HistoryFile(DataFolder folder, Catalog catalog) {
        this.path = folder.resolve(DataFolder.HISTORY);
        this.folder = folder;
        this.catalog = catalog;
    }

    /** Returns {@code known} plus the lines added since. Reads the whole file again if it was edited or replaced. */
    Contents readOn(Contents known) throws IOException {
        long length = length() > MAX_BYTES ? folder.locked(this::setAsideIfTooLarge) : length();
        int tail = known.tail().remaining();
        boolean sameFile = length >= known.length()
                && ByteBuffer.wrap(bytes(known.length() - tail, known.length())).equals(known.tail());
        if (sameFile && length == known.length()) {
            return known;
        }
        boolean endsALine = tail > 0 && known.tail().get(tail - 1) == '\n' && !TextFile.isUtf16(path);
        return readOn(sameFile && endsALine ? known : Contents.EMPTY, length);
    }

    private Contents readOn(Contents known, long length) throws IOException {
        byte[] bytes = bytes(known.length(), length);
        String text = TextFile.decode(bytes);
        // A last line without a line break may be one that another process is still writing.
        if (!text.endsWith("\n") && !text.isEmpty() && !isAtRest(length)) {
            text = text.substring(0, text.lastIndexOf('\n') + 1);
        }
        List<Round> rounds = new ArrayList<>(known.rounds());
        Set<String> ids = rounds.stream().map(Round::id).collect(Collectors.toCollection(HashSet::new));
        HistoryLines lines = new HistoryLines(catalog, known.lines());
        lines.read(text, (json, round) -> {
            if (ids.add(round.id())) {
                rounds.add(round);
            }
        });
        lines.report(folder.notices(), path, rounds.size());
        byte[] tail = Arrays.copyOfRange(bytes, Math.max(0, bytes.length - TAIL_BYTES), bytes.length);
        Bests bests = new Bests(catalog, known.bests().stream())
                .with(rounds.subList(known.rounds().size(), rounds.size()));
        return new Contents(
                Collections.unmodifiableList(rounds),
                bests.entries().toList(),
                lines.count(),
                known.length() + bytes.length,
                ByteBuffer.wrap(tail));
    }

    /** Passes every round and its JSON to {@code action}. Returns the number of lines that this release cannot use. */
    int forEach(BiConsumer<RoundJson, Round> action) throws IOException {
        HistoryLines lines = new HistoryLines(catalog, 0);
        lines.read(TextFile.decode(bytes(0, length())), action);
        return lines.unusable();
    }

    private long length() throws IOException {
        return Disk.hasFile(path) ? Files.size(path) : 0;
    }

    private byte[] bytes(long from, long to) throws IOException {
        if (from == to) {
            return new byte[0];
        }
        try (InputStream in = Files.newInputStream(path)) {
            in.skipNBytes(from);
            return in.readNBytes((int) (to - from));
        }
    }

    private long setAsideIfTooLarge() throws IOException {
        if (length() > MAX_BYTES) {
            folder.setAside(path, BadDataException.largerThan(MAX_BYTES));
        }
        return length();
    }

    /** Returns whether no process is writing: with the lock taken, the file still has {@code length} bytes. */
    private boolean isAtRest(long length) {
        try {
            return folder.locked(this::length) == length;
        } catch (IOException e) {
            return !(e instanceof DataFolder.BusyException);
        }
    }

    /** Appends {@code rounds}, starting on a new line. The caller must hold the lock. */
    void append(List<RoundJson> rounds) throws IOException {
        if (TextFile.isUtf16(path)) {
            rewriteWith(rounds);
            return;
        }
        long length = length();
        boolean endsALine = length == 0 || bytes(length - 1, length)[0] == '\n';
        folder.append(path, ((endsALine ? "" : "\n") + lines(rounds)).getBytes(StandardCharsets.UTF_8));
    }

    /**
     * Adds {@code rounds} by replacing the whole file, so that a crash adds all of them or none. A file in UTF-16 is
     * converted to UTF-8, and a copy of the original is kept beside it.
     */
    void rewriteWith(List<RoundJson> rounds) throws IOException {
        byte[] stored = bytes(0, length());
        boolean utf16 = TextFile.isUtf16(path);
        byte[] old = utf16 ? TextFile.decode(stored).getBytes(StandardCharsets.UTF_8) : stored;
        boolean endsALine = old.length == 0 || old[old.length - 1] == '\n';
        byte[] added = ((endsALine ? "" : "\n") + lines(rounds)).getBytes(StandardCharsets.UTF_8);
        if ((long) old.length + added.length > MAX_BYTES) {
            throw BadDataException.largerThan(MAX_BYTES);
        }
        if (utf16) {
            Disk.checkWritable(path);
            folder.copy(path, folder.datedSibling(path, DataFolder.HISTORY + ".utf16"));
        }
        folder.replace(path, out -> {
            out.write(old);
            out.write(added);
        });
        folder.syncFolderOf(path);
    }

    private static String lines(List<RoundJson> rounds) {
        return rounds.stream().map(round -> Json.compact(round) + "\n").collect(Collectors.joining());
    }
}
