package hunch.store.disk;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** A file of lines as it was when it was opened, to be read from any byte. A missing file reads as an empty one. */
public final class LineFile implements Closeable {
    private static final int FINGERPRINT_BYTES = 512;

    private final @Nullable FileChannel channel;
    private final long length;

    public LineFile(Path file) throws IOException {
        channel = RegularFile.exists(file) ? FileChannel.open(file) : null;
        length = channel == null ? 0 : channel.size();
    }

    public long length() {
        return length;
    }

    public Encoding encoding() throws IOException {
        return Encoding.of(bytes(0, Encoding.HEAD_LENGTH));
    }

    /** The lines between two offsets. Of one that is longer than the limit, nothing is held in memory. */
    public Lines lines(long from, long to, int maxLength) throws IOException {
        return new Lines(this, from, Math.min(to, length), maxLength);
    }

    /** A checksum of the bytes just before an offset, which tells a file that has grown from one that was rewritten. */
    public long fingerprint(long offset) throws IOException {
        CRC32 checksum = new CRC32();
        checksum.update(bytes(Math.max(0, offset - FINGERPRINT_BYTES), offset));
        return checksum.getValue();
    }

    /** What must be appended so that the next text starts a line. */
    public byte[] missingLineEnd() throws IOException {
        Encoding encoding = encoding();
        byte[] lineEnd = encoding.encode("\n");
        if (length % lineEnd.length != 0) {
            // UTF-16 cut in the middle of a character: complete it, or all that follows would be out of step.
            return new byte[] {0, lineEnd[0], lineEnd[1]};
        }
        boolean ended =
                length <= encoding.markLength() || Arrays.equals(bytes(length - lineEnd.length, length), lineEnd);
        return ended ? new byte[0] : lineEnd;
    }

    private byte[] bytes(long from, long to) throws IOException {
        byte[] bytes = new byte[(int) (to - from)];
        return Arrays.copyOf(bytes, read(from, ByteBuffer.wrap(bytes)));
    }

    /** Fills the buffer as far as the file reaches, and says how many bytes that took. */
    int read(long offset, ByteBuffer buffer) throws IOException {
        int total = 0;
        while (channel != null && buffer.hasRemaining()) {
            int count = channel.read(buffer, offset + total);
            if (count < 0) {
                break;
            }
            total += count;
        }
        return total;
    }

    @Override
    public void close() throws IOException {
        if (channel != null) {
            channel.close();
        }
    }
}
