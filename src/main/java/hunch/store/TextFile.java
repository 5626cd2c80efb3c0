package hunch.store;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** A text file as UTF-8, however an editor saved it, read by lines that end in LF, CRLF or CR. */
final class TextFile implements Closeable {
    /** The last two are no marks, but the brace with which UTF-16 begins when it has none. */
    private static final List<ByteOrderMark> UTF_16 = List.of(
            ByteOrderMark.UTF_16LE,
            ByteOrderMark.UTF_16BE,
            new ByteOrderMark("UTF-16LE", '{', 0),
            new ByteOrderMark("UTF-16BE", 0, '{'));

    /** Where a line begins: its number from 1, and its offset in UTF-8. */
    record Position(long number, long offset) {
        static final Position START = new Position(1, 0);
    }

    private final InputStream in;
    private final int maxLength;
    private final byte[] buffer = new byte[8192];
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private int at;
    private int filled;
    private long bufferOffset;
    private long number;

    TextFile(Path file, Position from, int maxLength) throws IOException {
        this.in = open(file);
        this.maxLength = maxLength;
        this.number = from.number();
        this.bufferOffset = in.skip(from.offset());
    }

    /** A missing file reads as an empty one. */
    static InputStream open(Path file) throws IOException {
        if (!Disk.hasFile(file)) {
            return InputStream.nullInputStream();
        }
        Optional<String> charset = wideCharset(file);
        InputStream in = Files.newInputStream(file);
        return charset.isEmpty()
                ? in
                : ReaderInputStream.builder()
                        .setReader(new InputStreamReader(in, charset.get()))
                        .setCharset(StandardCharsets.UTF_8)
                        .get();
    }

    static boolean isUtf16(Path file) throws IOException {
        return Disk.hasFile(file) && wideCharset(file).isPresent();
    }

    private static Optional<String> wideCharset(Path file) throws IOException {
        try (BOMInputStream in = BOMInputStream.builder()
                .setPath(file)
                .setByteOrderMarks(UTF_16.toArray(ByteOrderMark[]::new))
                .get()) {
            return Optional.ofNullable(in.getBOMCharsetName());
        }
    }

    /** Of the next line. Its number stays that of the last line when that has no end. */
    Position position() {
        return new Position(number, bufferOffset + at);
    }

    boolean hasMore() throws IOException {
        if (at == filled) {
            bufferOffset += filled;
            at = 0;
            filled = Math.max(0, in.read(buffer));
        }
        return at < filled;
    }

    /** A line that is too long is cut one byte past the limit, so that it is never held whole. */
    byte[] nextLine() throws IOException {
        line.reset();
        while (hasMore()) {
            int from = at;
            while (at < filled && buffer[at] != '\n' && buffer[at] != '\r') {
                at++;
            }
            line.write(buffer, from, Math.min(at - from, maxLength + 1 - line.size()));
            if (at < filled) {
                skipLineEnd();
                break;
            }
        }
        return line.toByteArray();
    }

    private void skipLineEnd() throws IOException {
        number++;
        if (buffer[at++] == '\r' && hasMore() && buffer[at] == '\n') {
            at++;
        }
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
